// Arithmetic with + - * / ^ and brackets, with precedence as on paper: -2^2 is -4, and 2^3^2 is 2^9.
// `options` says what a word and an operation mean, and words the errors: see `Semantics` in expression.ts.

{
  const fold = (head, tail) => tail.reduce((left, [operator, right]) => options.apply(operator, left, right), head);
}

Expression = _ @Sum (!. / next:Next { options.expected("one of + − * / ^", next); })

Sum = head:Product tail:((Plus / Minus) Product)* { return fold(head, tail); }

Product = head:Factor tail:((Times / Over) Factor)* { return fold(head, tail); }

Factor
  = Minus operand:Factor { return options.negate(operand); }
  / Plus @Factor
  / base:Atom tail:(Power Factor)|..1| { return fold(base, tail); }

Atom
  = "(" _ @Sum (")" _ / next:Next { options.expected("a closing bracket", next); })
  / word:Word _ { return options.word(word); }
  / next:Next { options.expected("a number", next); }

Plus = "+" _ { return "+"; }
Minus = [-−–] _ { return "-"; }
Times = !"**" [*×·] _ { return "*"; }
Over = "/" _ { return "/"; }
Power = ("^" / "**") _ { return "^"; }

Word = $([A-Za-z0-9_] [A-Za-z0-9_,.']*)

// The token that an error quotes; empty at the end.
Next = $(Word / "**" / [\u{0}-\u{10FFFF}]u)?

_ = [\p{White_Space}\uFEFF]u*
