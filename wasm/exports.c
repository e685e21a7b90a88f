/* What the library calls. */
#include "exports.h"

#include "curve/order.h"
#include "mul/ecdsa.h"

io_block io;
chain io_chain;
formula io_formula;

/* The table of a call that keeps none. */
static vec workspace_bytes[MAX_TABLE_BYTES / sizeof(vec)];
static table *const workspace = (table *)workspace_bytes;

#ifdef __wasm__
extern char __heap_base, __global_base; // NOLINT(bugprone-reserved-identifier): the linker's

/* In the order in which src/binding/memory.ts reads them. */
const uintptr_t *EXPORT(layout)(void) {
  static const uintptr_t layout[] = {
      (uintptr_t)io.p,         (uintptr_t)&io.k[0],  (uintptr_t)&io.k[1],    (uintptr_t)io.costs,
      (uintptr_t)&io.spec,     (uintptr_t)&io_chain, (uintptr_t)&io_formula, (uintptr_t)&__global_base,
      (uintptr_t)&__heap_base, sizeof(domain),
  };
  return layout;
}

_Static_assert(sizeof(record) == 304 && sizeof(node) == 112 && sizeof(column) == 6, "src/binding/layout.ts has these");
#endif

void EXPORT(residue)(void) {
  bigint modulus, quotient;
  bigint_from_natural(&modulus, io.p[0]);
  bigint_trim(&io.k[0]);
  bigint_divide(&quotient, &io.k[0], &io.k[0], &modulus);
  bigint_to_natural(io.r[0], &io.k[0]);
}

status EXPORT(curve_open)(domain *d) { return domain_open_var(d, &io.spec); }
status EXPORT(curve_define)(domain *scratch) { return curve_define_var(&scratch->storage, &io.spec); }
unsigned EXPORT(curve_features)(const domain *d) { return d->features; }

void EXPORT(curve_parameters)(const domain *d) {
  const curve *e = curve_of(d);
  fe_store(e->field, io.p[0], e->a.value);
  fe_store(e->field, io.p[1], e->b.value);
  if (e->model == MODEL_HESSIAN) fe_store(e->field, io.q[0], e->hessian.d.value);
  if (e->model != MODEL_HUFF) return;
  fe_store(e->field, io.q[0], e->huff.a.value);
  fe_store(e->field, io.q[1], e->huff.b.value);
  fe_store(e->field, io.q[2], e->huff.f.value);
  fe_store(e->field, io.r[0], e->huff.s.value);
}

bool EXPORT(curve_order_3)(const domain *d) {
  point found;
  if (!find_order_3_var(&d->weierstrass, &found)) return false;
  point_store(curve_of(d), io.r, &found);
  return true;
}

status EXPORT(point_import)(const domain *d) {
  point p;
  const status result = point_import_var(curve_of(d), &p, io.p);
  if (!result) point_store(curve_of(d), io.r, &p);
  return result;
}

status EXPORT(point_lift)(const domain *d, uint32_t sign) {
  const curve *e = curve_of(d);
  fe x;
  point p;
  if (!field_contains_var(e->field, io.p[0])) return STATUS_OUT_OF_RANGE;
  fe_load(e->field, x, io.p[0]);
  if (!point_lift_var(e, &p, x, sign)) return STATUS_NO_POINT_AT_X;
  point_store(e, io.r, &p);
  return STATUS_OK;
}

uint32_t EXPORT(point_sign)(const domain *d) {
  point p;
  point_load(curve_of(d), &p, io.p);
  return point_sign_var(curve_of(d), &p);
}

void EXPORT(point_identity)(const domain *d) {
  point identity;
  point_identity(curve_of(d), &identity);
  point_store(curve_of(d), io.r, &identity);
}

void EXPORT(point_add)(const domain *d) {
  point p, q;
  point_load(curve_of(d), &p, io.p);
  point_load(curve_of(d), &q, io.q);
  point_add_var(curve_of(d), &p, &p, &q);
  point_store(curve_of(d), io.r, &p);
}

static void map_operand(const domain *d, point_map *map) {
  point p;
  point_load(curve_of(d), &p, io.p);
  map(curve_of(d), &p, &p);
  point_store(curve_of(d), io.r, &p);
}

void EXPORT(point_negate)(const domain *d) { map_operand(d, point_negate_var); }
void EXPORT(point_to_weierstrass)(const domain *d) { map_operand(d, point_to_weierstrass_var); }
void EXPORT(point_from_weierstrass)(const domain *d) { map_operand(d, point_from_weierstrass); }

bool EXPORT(point_in_subgroup)(const domain *d) {
  point p;
  point_load(curve_of(d), &p, io.p);
  point_to_weierstrass_var(curve_of(d), &p, &p);
  return in_subgroup_var(&d->weierstrass, &p);
}

const method *EXPORT(method_at)(int index) { return method_at(index); }
int EXPORT(method_window)(const method *m, const domain *d) { return method_default_window(m, d); }
int EXPORT(method_rank)(const method *m, const domain *d) { return method_rank(m, d); }

static void recode(const domain *d, const table *t, bool reduce) {
  for (int i = 0; i < t->bases && t->method->timing != TIMING_CONSTANT; i++) bigint_trim(&io.k[i]);
  table_recode(&io_chain, d, t, io.k, io.costs, reduce);
}

size_t EXPORT(table_plan)(const domain *d, const method *m, int w) {
  point bases[2];
  point_load(curve_of(d), &bases[0], io.p);
  if (m->kind == KIND_DOUBLE) point_load(curve_of(d), &bases[1], io.q);
  table_plan_var(workspace, d, m, w, bases);
  workspace->opposite_signs = m->kind == KIND_DOUBLE && io.k[0].negative != io.k[1].negative;
  return table_bytes(workspace);
}

int EXPORT(table_build)(const domain *d, table *block) {
  if (block != workspace) *block = *workspace;
  table_prepare_var(d, block);
  return block->count;
}

void EXPORT(table_multiply)(const domain *d, const table *t) {
  curve e;
  point r;
  recode(d, t, true);
  run_curve(&e, d, t);
  table_multiply(&e, &r, t, &io_chain);
  point_store(&e, io.r, &r);
}

void EXPORT(multiply)(const domain *d, const method *m, int w) {
  export_table_plan(d, m, w);
  export_table_build(d, workspace);
  export_table_multiply(d, workspace);
}

void EXPORT(recode)(const domain *d, const method *m, int w, bool reduce) {
  point bases[2];
  if (d) bases[0] = bases[1] = curve_of(d)->base;
  table_plan_var(workspace, d, m, w, bases);
  recode(d, workspace, reduce);
}

const trace *EXPORT(trace)(const domain *d, const method *m, int w, bool given_chain, void *block, size_t bytes,
                           int opened) {
  static trace out;
  point r;
  export_table_plan(d, m, w);
  if (!given_chain) recode(d, workspace, true);
  trace_run(&out, block, bytes, d, &r, workspace, &io_chain, opened, &io_formula);
  point_store(curve_of(d), io.r, &r);
  return &out;
}

int EXPORT(trace_entry)(int index) { return index < workspace->count ? workspace->points[index].tag : 0; }

void EXPORT(ecdsa_reduce)(const domain *d) { ecdsa_reduce(&d->scalars, io.r[0], io.p[0]); }
void EXPORT(ecdsa_sign)(const domain *d) {
  ecdsa_sign(&d->scalars, io.r[0], io.r[1], io.q[0], io.p[0], io.p[1], io.p[2]);
}
void EXPORT(ecdsa_low_s)(const domain *d) { ecdsa_low_s_var(&d->scalars, io.r[0], io.p[0]); }
void EXPORT(ecdsa_coefficients)(const domain *d) {
  ecdsa_coefficients(&d->scalars, io.r[0], io.r[1], io.p[0], io.p[1], io.p[2]);
}
