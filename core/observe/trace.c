#include "observe/trace.h"

typedef struct {
  curve run; // first, so that an operation finds the tracer from its curve
  group group;
  counting_field counting;
  curve counted, plain; // the run's real group, on the counting field and on the real one
  const domain *domain;
  trace *out;
  char *packed; // the lowest byte that multiples take
  bool names_subtractions;
  int opened;
  formula *graph;
} tracer;

static tracer *tracer_of(const curve *e) { return (tracer *)e; }

/* The curves that do the work follow the run's ladder constant. */
static const curve *counted(const curve *e) {
  tracer *t = tracer_of(e);
  t->counted.difference = t->plain.difference = e->difference;
  return &t->counted;
}

packed_int *pack_int(void *end, const bigint *x) {
  packed_int *packed = (packed_int *)((char *)end - packed_bytes(x));
  packed->signed_length = x->negative ? -x->length : x->length;
  memcpy(packed->limb, x->limb, (size_t)x->length * sizeof(uint32_t));
  return packed;
}

static void unpack_int(bigint *x, const packed_int *packed, bool negate) {
  bigint_set(x, 0);
  if (!packed) return;
  x->length = abs_int(packed->signed_length), x->negative = (packed->signed_length < 0) != negate;
  memcpy(x->limb, packed->limb, (size_t)x->length * sizeof(uint32_t));
}

static const packed_int *keep(tracer *t, const bigint *x) {
  if (bigint_is_zero(x)) return NULL;
  return (packed_int *)(t->packed = (char *)pack_int(t->packed, x));
}

static void multiple_of(const tracer *t, tau_int *x, int tag, int base) {
  const record *from = &t->out->records[abs_int(tag)];
  unpack_int(&x->r0, from->multiple[base][0], tag < 0);
  unpack_int(&x->r1, from->multiple[base][1], tag < 0);
}

/* Halves are taken modulo n. */
static void halve_multiple(const tracer *t, bigint *x) {
  bigint n;
  bigint_from_natural(&n, t->plain.n);
  if (bigint_limb(x, 0) % 2) bigint_add(x, x, &n);
  bigint_shift_down(x, 1);
}

/* The same step, on the integers that the points are multiples by. */
static void follow_multiples(tracer *t, record *step, int operand) {
  const int factor = step->kind == STEP_DBL ? 2 : step->kind == STEP_TPL ? 3 : 1;
  for (int base = 0; base < 2; base++) {
    tau_int x, added;
    multiple_of(t, &x, operand, base);
    multiple_of(t, &added, step->addend, base);
    if (step->kind == STEP_FROBENIUS) tau_int_times_tau(&x, t->domain->mu);
    if (step->kind == STEP_HALVE) halve_multiple(t, &x.r0);
    bigint_combine(&x.r0, factor, &x.r0, 1, &added.r0);
    bigint_combine(&x.r1, factor, &x.r1, 1, &added.r1);
    step->multiple[base][0] = keep(t, &x.r0), step->multiple[base][1] = keep(t, &x.r1);
  }
}

static void put_point(record *into, const point *p) {
  fe_copy(into->xyz[0], p->x), fe_copy(into->xyz[1], p->y), fe_copy(into->xyz[2], p->z);
  into->affine = (int)p->affine;
}

static void get_point(point *p, const record *from) {
  *p = (point){.affine = (uint32_t)from->affine};
  fe_copy(p->x, from->xyz[0]), fe_copy(p->y, from->xyz[1]), fe_copy(p->z, from->xyz[2]);
}

/* A ladder on x alone has no y to show. That comes from the same operation on the full points. */
static void supply_y(const tracer *t, point *shown, int first, int second) {
  const curve *w = &t->domain->weierstrass;
  point operands[2];
  for (int i = 0; i < 2; i++) {
    const int tag = i ? second : first;
    get_point(&operands[i], &t->out->records[abs_int(tag)]);
    if (tag < 0) point_negate_var(w, &operands[i], &operands[i]);
  }
  point_add_var(w, &operands[0], &operands[0], &operands[1]);
  fe_copy(shown->y, operands[0].y);
  fe_times(w->field, shown->z, (int)shown->affine, w->field->one);
}

static counts total(const trace *out) {
  counts sum = {0};
  for (int i = 0; i < PHASE_COUNT; i++) {
    const counts *c = &out->by_phase[i];
    sum.mul += c->mul, sum.mul_fixed += c->mul_fixed, sum.sqr += c->sqr, sum.inv += c->inv;
    sum.add += c->add, sum.dbl += c->dbl, sum.tpl += c->tpl, sum.frobenius += c->frobenius;
  }
  return sum;
}

/* Records r as the result of a step on the points tagged `operand` and `addend`, and tags it. */
static void note(tracer *t, point *r, step_kind kind, int operand, int addend, int column) {
  trace *out = t->out;
  counts *tally = &out->by_phase[t->run.phase];
  tally->dbl += kind == STEP_DBL || kind == STEP_HALVE, tally->tpl += kind == STEP_TPL,
      tally->frobenius += kind == STEP_FROBENIUS;
  tally->add += kind == STEP_ADD || kind == STEP_SUBTRACT;
  record *step = &out->records[out->count];
  if (out->overflowed || (size_t)(t->packed - (char *)step) < sizeof(record) + 4 * sizeof(bigint)) {
    out->overflowed = true;
    return;
  }
  *step = (record){.so_far = total(out), .kind = kind, .column = column, .addend = addend};
  r->tag = out->count++;
  if (t->opened <= TRACE_COUNTS_ONLY) return;

  follow_multiples(t, step, operand);
  point shown;
  t->plain.group->leave(&t->plain, &shown, r);
  if (t->plain.group->recover) supply_y(t, &shown, operand, kind == STEP_DBL ? operand : addend);
  put_point(step, &shown);
}

/* Runs an operation that takes the next `steps` places among the steps. */
static void perform(const curve *e, operation op, int steps, point *r, point *other, const point *p, const point *q,
                    const point *base) {
  tracer *t = tracer_of(e);
  const curve *worker = counted(e);
  const point *const in[] = {p, q, base};
  const int offset = t->opened - (t->out->count - TAG_FIRST_STEP);
  if (offset >= 0 && offset < steps) formula_record(t->graph, &t->plain, op, in);
  operation_run(worker, op, (point *[]){r, other}, in);
}

static void unary(const curve *e, operation op, step_kind kind, point *r, const point *p, int column) {
  const int tag = p->tag;
  perform(e, op, 1, r, NULL, p, NULL, NULL);
  note(tracer_of(e), r, kind, kind == STEP_LOAD ? TAG_IDENTITY : tag, kind == STEP_LOAD ? tag : TAG_IDENTITY, column);
}

static void load(const curve *e, point *r, const point *p) { unary(e, OP_LOAD, STEP_LOAD, r, p, e->column); }
static void dbl(const curve *e, point *r, const point *p) { unary(e, OP_DBL, STEP_DBL, r, p, e->column); }
static void tpl(const curve *e, point *r, const point *p) { unary(e, OP_TPL, STEP_TPL, r, p, e->column); }

static void halve(const curve *e, point *r, const point *p) { unary(e, OP_HALVE, STEP_HALVE, r, p, e->column); }

/* A run of maps ends in the current column. */
static void frobenius(const curve *e, point *r, const point *p, int times) {
  for (int left = times - 1; left >= 0; left--, p = r)
    unary(e, OP_FROBENIUS, STEP_FROBENIUS, r, p, e->column < 0 ? -1 : e->column + left);
}

static void binary(const curve *e, operation op, step_kind kind, point *r, const point *p, const point *q) {
  tracer *t = tracer_of(e);
  const int first = p->tag, second = q->tag;
  // A ladder starts from the identity whatever its point is, so that case belongs to the nominal cost too.
  t->counting.ignores_zeros = t->opened == TRACE_NOMINAL && first != TAG_IDENTITY && second != TAG_IDENTITY;
  perform(e, op, 1, r, NULL, p, q, NULL);
  t->counting.ignores_zeros = t->opened == TRACE_NOMINAL;
  note(t, r, kind, first, second, e->column);
}

/* A negated addend makes a subtraction. On a ladder it does not: there the sign is that of the whole run. */
static void add(const curve *e, point *r, const point *p, const point *q) {
  binary(e, OP_ADD, q->tag < 0 && tracer_of(e)->names_subtractions ? STEP_SUBTRACT : STEP_ADD, r, p, q);
}

static void add_secret(const curve *e, point *r, const point *p, const point *q, bool may_coincide) {
  binary(e, may_coincide ? OP_ADD_COMPLETE : OP_ADD_DISTINCT, STEP_ADD, r, p, q);
}

static void add_sub(const curve *e, point *sum, point *difference, const point *p, const point *q) {
  perform(e, OP_ADD_SUB, 2, sum, difference, p, q, NULL);
  note(tracer_of(e), sum, STEP_ADD, p->tag, q->tag, e->column);
  note(tracer_of(e), difference, STEP_SUBTRACT, p->tag, -q->tag, e->column);
}

/* ---- Operations that are counted, but are no steps. Each keeps the tag. ---- */

static void neg(const curve *e, point *r, const point *p) {
  const int tag = p->tag;
  perform(e, OP_NEG, 0, r, NULL, p, NULL, NULL);
  r->tag = -tag;
}

static void enter(const curve *e, point *r, const point *p) {
  const int tag = p->tag;
  put_point(&tracer_of(e)->out->records[tag], p);
  counted(e)->group->enter(counted(e), r, p);
  r->tag = tag;
}

static void scale(const curve *e, point *r, const point *p, const fe z_inverse) {
  counted(e)->group->scale(counted(e), r, p, z_inverse);
}
static void difference(const curve *e, fe r, const point *base) { counted(e)->group->difference(counted(e), r, base); }
static void leave(const curve *e, point *r, const point *p) { perform(e, OP_LEAVE, 1, r, NULL, p, NULL, NULL); }

static void recover(const curve *e, point *r, const point *low, const point *high, const point *base) {
  perform(e, OP_RECOVER, 1, r, NULL, low, high, base);
}

static void start(tracer *t, const table *planned) {
  run_curve(&t->plain, t->domain, planned);
  const group *real = t->plain.group;
  t->group = (group){.enter = enter,
                     .leave = leave,
                     .load = load,
                     .neg = neg,
                     .dbl = dbl,
                     .tpl = tpl,
                     .add = add,
                     .add_sub = add_sub,
                     .frobenius = frobenius,
                     .halve = halve,
                     .add_secret = add_secret,
                     .scale = real->scale ? scale : NULL,
                     .difference = real->difference ? difference : NULL,
                     .recover = real->recover ? recover : NULL};
  t->names_subtractions = planned->method->timing == TIMING_VARIABLE;
  counting_field_init(&t->counting, t->plain.field, t->out->by_phase, &t->run.phase);
  t->counted = t->plain;
  t->counted.field = &t->counting.field;
  t->run = t->counted;
  t->run.group = &t->group;

  bigint one;
  bigint_set(&one, 1);
  for (int tag = 0; tag < TAG_FIRST_STEP; tag++) t->out->records[tag] = (record){0};
  t->out->records[TAG_P].multiple[0][0] = t->out->records[TAG_Q].multiple[1][0] = keep(t, &one);
}

void trace_run(trace *out, void *block, size_t bytes, const domain *d, point *r, table *planned, const chain *c,
               int opened, formula *graph) {
  *out = (trace){.count = TAG_FIRST_STEP, .records = block};
  tracer t = {.domain = d, .out = out, .packed = (char *)block + bytes, .opened = opened, .graph = graph};
  start(&t, planned);
  t.counting.ignores_zeros = opened == TRACE_NOMINAL;
  for (int i = 0; i < planned->bases; i++) {
    out->special |= !planned->base[i].affine;
    planned->base[i].affine |= opened == TRACE_NOMINAL;
  }
  table_build_var(&t.run, planned);
  table_multiply(&t.run, r, planned, c);
  out->special |= t.counting.met_zero;
  if (opened <= TRACE_COUNTS_ONLY) return;

  for (record *step = out->records; step < out->records + out->count && !out->overflowed; step++) {
    point p;
    get_point(&p, step);
    if (runs_on_weierstrass_form(&t.plain, planned)) point_from_weierstrass(curve_of(d), &p, &p);
    point_store(curve_of(d), (natural *)step->xyz, &p);
  }
}
