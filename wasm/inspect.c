/* What only the explorer and the tests call. */
#include "exports.h"

#include "curve/formulas.h"

/* ---- Fields ---- */

static field lab_field;

/* The modulus is p[0]. */
void EXPORT(field_open)(bool binary, field_multiplier multiplier) {
  field_init(&lab_field, binary, io.p[0], multiplier);
}

/* In the order of FIELD_OPERATIONS in src/lab/field.ts. */
typedef enum {
  MUL,
  MUL_FIXED,
  SQR,
  INV,
  MUL_SUB,
  MUL_PAIR,
  SQR_N,
  ADD,
  SUB,
  LINEAR,
  IS_ZERO,
  STORE,
  SQRT,
  TRACE,
  SOLVE,
  MUL_SUB_SQR,
  HALF_LINEAR
} field_operation;

#define REPEAT(call)    \
  while (times--) call; \
  break

/* a = the operation on a, b, c, d = p[0], p[1], p[2], q[0], `times` times over; then r[0] = a and r[1] = c. With `raw`,
 * these are the kernel's own limbs. Gives what a test or a root search says. */
int EXPORT(field_run)(field_operation op, int i, int j, int times, bool raw) {
  static fe_table table;
  const field *f = &lab_field;
  fe x[4];
  fe_fixed constant;
  uint64_t *a = x[0], *b = x[1], *c = x[2], *d = x[3];
  for (int k = 0; k < 4; k++) {
    const uint32_t *source = k < 3 ? io.p[k] : io.q[0];
    if (raw) fe_copy(x[k], (const uint64_t *)source);
    else fe_load(f, x[k], source);
  }
  int answer = 0;
  switch (op) {
  case MUL: REPEAT(fe_mul(f, a, a, b));
  case MUL_FIXED:
    fe_fix_var(f, &constant, b, NULL);
    fe_prepare(f, &constant, &table);
    REPEAT(fe_mul_fixed(f, a, a, &constant));
  case SQR: REPEAT(fe_sqr(f, a, a));
  case INV: REPEAT(fe_inv(f, a, a));
  case MUL_SUB: REPEAT(fe_mul_sub(f, a, a, b, c, d));
  case MUL_PAIR: REPEAT(fe_mul_pair(f, a, c, a, c, b));
  case SQR_N: REPEAT(fe_sqr_n(f, a, a, i));
  case ADD: REPEAT(fe_add(f, a, a, b));
  case SUB: REPEAT(fe_sub(f, a, a, b));
  case LINEAR: REPEAT(fe_linear(f, a, i, a, j, b));
  case MUL_SUB_SQR: REPEAT(fe_mul_sub_sqr(f, a, a, b, c));
  case HALF_LINEAR: REPEAT(fe_half_linear(f, a, i, a, j, b));
  case IS_ZERO: answer = fe_is_zero_var(f, a) + (int)(fe_zero_mask(f, a) & 2); break;
  case STORE: fe_store(f, io.r[0], a); return 0;
  case SQRT: answer = fe_sqrt_var(f, a, a); break;
  case TRACE: answer = (int)fe_trace(f, a); break;
  case SOLVE: answer = fe_solve_quadratic_var(f, a, a); break;
  }
  for (int k = 0; k < 2; k++) {
    if (raw) fe_copy((uint64_t *)io.r[k], x[2 * k]);
    else fe_store(f, io.r[k], x[2 * k]);
  }
  return answer;
}

/* ---- Chains ---- */

/* One step of Horner's scheme on k[0] + k[1] tau: times the radix of a column of io_chain, plus its digit. A w of 2 or
 * more says that the digits are those of the width-w tau-NAF. */
void EXPORT(chain_climb)(const domain *d, int index, int row, int w) {
  const column *c = &io_chain.columns[index];
  const int digit = c->digit[row];
  tau_int *value = (tau_int *)io.k;
  bigint_trim(&value->r0), bigint_trim(&value->r1);
  if (c->radix == RADIX_TAU) tau_int_times_tau(value, d->mu);
  else bigint_mul_small(&value->r0, (uint32_t)c->radix);
  if (c->radix == RADIX_TAU && w >= 2 && digit) {
    const small_tau_int alpha = tau_digits_var(w, d->mu)->alpha[abs_int(digit) / 2];
    bigint_add_small(&value->r0, digit < 0 ? -alpha.r0 : alpha.r0);
    bigint_add_small(&value->r1, digit < 0 ? -alpha.r1 : alpha.r1);
  } else {
    bigint_add_small(&value->r0, digit);
  }
}

/* k[0] = (k[0] - digit) / radix; whether that is exact. */
bool EXPORT(chain_descend)(int digit, uint32_t radix) {
  bigint_trim(&io.k[0]);
  bigint_add_small(&io.k[0], -digit);
  return !bigint_div_small(&io.k[0], radix);
}

/* The modulus whose residues decide a method's next column, or 0 if there is none. */
uint32_t EXPORT(method_modulus)(const method *m, int w) {
  if (m->rule) return m->rule->modulus ? m->rule->modulus : (uint32_t)w;
  return m->recode == recode_binary_var ? 2 : m->recode == recode_wnaf_var ? (uint32_t)1 << w : 0;
}

/* r = k[0] times the table's first point, plus k[1] q. */
void EXPORT(table_multiply_with)(const domain *d, table *t) {
  point second;
  point_load(curve_of(d), &second, io.q);
  table_rebase_var(d, t, &second);
  export_table_multiply(d, t);
}

/* ---- Formulas ---- */

/* Records an operation on p and q, of the group that a method runs on or, with no method, of the model's own. The
 * Huff maps take canonical points. Bit i of `projective` hides from the formula that operand i has z = 1. */
void EXPORT(formula)(const domain *d, const method *m, operation op, int projective) {
  curve e = *curve_of(d);
  point operands[2];
  if (m && m->group) e.group = m->group;
  point_load(&e, &operands[0], io.p);
  point_load(&e, &operands[1], io.q);
  if (e.group->difference) {
    fe value;
    e.group->difference(&e, value, &operands[0]);
    fe_fix_var(e.field, &e.difference, value, e.group == &wz_group ? "γx" : "x");
  }
  for (int i = 0; i < 2 && op < OP_DIFFERENCE; i++) {
    e.group->enter(&e, &operands[i], &operands[i]);
    if (projective >> i & 1) operands[i].affine = false;
  }
  const bool binary = op >= OP_ADD && op <= OP_ADD_COMPLETE;
  formula_record(&io_formula, &e, op, (const point *[]){&operands[0], binary ? &operands[1] : NULL, NULL});
}

/* ---- Huff and Hessian models ---- */

/* r = p in canonical form, whether or not it is on the curve. */
void EXPORT(point_scale)(const domain *d) {
  const curve *e = curve_of(d);
  point p;
  fe_load(e->field, p.x, io.p[0]), fe_load(e->field, p.y, io.p[1]), fe_load(e->field, p.z, io.p[2]);
  point_canonical(e, &p, &p);
  point_store(e, io.r, &p);
}

/* r = the three traces that decide whether f = p[0] will do. */
bool EXPORT(huff_try)(const domain *d) {
  fe f;
  huff_traces traces;
  fe_load(curve_of(d)->field, f, io.p[0]);
  const bool works = huff_try_f(curve_of(d), &traces, f);
  natural_copy(io.r[0], (natural){traces.of_inverse});
  natural_copy(io.r[1], (natural){traces.of_a});
  natural_copy(io.r[2], (natural){traces.of_power});
  return works;
}

/* On a Huff model: p = (sqrt(a6), delta, gamma), and q = (mu, t), where t = (a/b)^2. */
void EXPORT(huff_constants)(const domain *d) {
  const curve *e = curve_of(d);
  fe t;
  fe_div(e->field, t, e->huff.a_squared.value, e->huff.b_squared.value);
  fe_store(e->field, io.p[0], e->root_b.value);
  fe_store(e->field, io.p[1], e->delta.value);
  fe_store(e->field, io.p[2], e->gamma.value);
  fe_store(e->field, io.q[0], e->huff.mu.value);
  fe_store(e->field, io.q[1], t);
}

/* r = (a1, a3, slope), with p of the Weierstrass form moved to the origin. */
void EXPORT(hessian_origin)(const domain *d) {
  const curve *e = curve_of(d);
  point p;
  fe values[3];
  point_load(e, &p, io.p);
  hessian_move_to_origin(e, values[0], values[1], values[2], &p);
  for (int i = 0; i < 3; i++) fe_store(e->field, io.r[i], values[i]);
}

/* On a Hessian model: r = a row of the matrix from the Weierstrass form, or of the one back. */
void EXPORT(hessian_row)(const domain *d, int row, bool back) {
  const curve *e = curve_of(d);
  for (int i = 0; i < 3; i++)
    fe_store(e->field, io.r[i], (back ? e->hessian.to_weierstrass : e->hessian.from_weierstrass)[row][i].value);
}
