import { OperationWord } from "../../ui/drawing/OperationMark.tsx";
import { Rich, Var } from "../../ui/text/Tex.tsx";

const doubles = <OperationWord operation="double">doubles</OperationWord>;
const triples = <OperationWord operation="triple">triples</OperationWord>;

export const LEDES = {
  evaluate: (
    <>
      <Rich>{"Write $k$ as a sum of terms $2^i 3^j$, and computing $kP$ becomes a walk to the top left corner."}</Rich>{" "}
      A move left {doubles} the point, a move up {triples} it, and each digit on the way{" "}
      <OperationWord operation="add">adds</OperationWord> or{" "}
      <OperationWord operation="subtract">subtracts</OperationWord> <Var>P</Var>. Binary must keep to the top row; a
      staircase is free to go where the digits are few.
    </>
  ),
  joint: (
    <>
      <Rich>
        {
          "Checking a signature takes $kP + lQ$. Give both scalars one walk to the top left corner, and each move is paid for once:"
        }
      </Rich>{" "}
      left {doubles} the point, and up {triples} it.{" "}
      <Rich>{"A cell holds two digits, one for $P$ and one for $Q$, and a table has their sum ready."}</Rich>
    </>
  ),
  recode: (
    <>
      Before a walk can be taken it has to be found, and that starts at the top left corner. Dividing the scalar{" "}
      <OperationWord operation="double">by 2</OperationWord> moves right, and{" "}
      <OperationWord operation="triple">by 3</OperationWord> moves down. Where a division would not come out even, a
      digit is taken off first, and stays in the cell. The multiplication then walks the same way back.
    </>
  ),
  draw: (
    <>
      Find a walk yourself, from the top left corner: divide <Var>k</Var>{" "}
      <OperationWord operation="double">by 2</OperationWord> to move right, or{" "}
      <OperationWord operation="triple">by 3</OperationWord> to move down, until 1 is left. The multiplication walks the
      same way back, and pays for every move and every digit. Can you match the cheapest walk there is?
    </>
  ),
};
