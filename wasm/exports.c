/* What the library calls. */
#include "exports.h"

#include "curve/models/models.h"
#include "mul/ecdsa.h"

io_block io;
chain io_chain;
formula io_formula;

/* The table of a call that keeps none. */
static vec workspace_bytes[MAX_TABLE_BYTES / sizeof(vec)];
static table *const workspace = (table *)workspace_bytes;

#ifdef __wasm__
extern char __heap_base; // NOLINT(bugprone-reserved-identifier): the linker's

const addresses *EXPORT(addresses)(void) {
  static const addresses fixed = {&io, &io_chain, &io_formula, &__heap_base};
  return &fixed;
}
#endif

void EXPORT(wipe)(void) {
  // Every export starts from the same top of the stack, so this array covers the frames of the call before. It is
  // deeper than any constant-time call reaches, which tests/api/secrets.test.ts checks.
  char stack[24 * 1024];
  memset(stack, 0, sizeof stack);
  __asm__ volatile("" : : "r"(stack) : "memory"); // or the optimiser would drop the dead stores
  memset(&io, 0, sizeof io);
  // An earlier call may have left a longer constant-time chain than the present one.
  enum { LONGEST_SECRET_CHAIN = MAX_FIELD_BITS + 64 };
  memset(io_chain.columns, 0, (size_t)max_int(io_chain.length, LONGEST_SECRET_CHAIN) * sizeof(column));
  io_chain.length = 0;
}

void EXPORT(residue)(void) {
  bigint modulus, quotient;
  bigint_from_natural(&modulus, io.p[0]);
  bigint_trim(&io.k[0]);
  bigint_divide(&quotient, &io.k[0], &io.k[0], &modulus);
  bigint_to_natural(io.r[0], &io.k[0]);
}

const model *EXPORT(model_at)(int index) { return model_at(index); }

void EXPORT(curve_open)(domain *d) { domain_open_var(d, &io.spec); }

status EXPORT(curve_define)(domain *scratch) {
  return curve_define_var(&scratch->storage, model_at((int)io.spec.model), &io.spec);
}

bool EXPORT(curve_derive)(const domain *d, int index, bool other_root) {
  return curve_derive_var(io.spec.parameters, &d->weierstrass, model_at(index), other_root);
}

void EXPORT(curve_parameters)(const domain *d) {
  const curve *e = curve_of(d);
  for (int i = 0; i < MAX_PARAMETERS; i++) fe_store(e->field, io.spec.parameters[i], d->storage.parameters[i]);
  fe_store(e->field, io.p[0], e->a.value);
  fe_store(e->field, io.p[1], e->b.value);
}

unsigned EXPORT(curve_features)(const domain *d) { return d->features; }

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
  return curve_of(d)->model->sign_var(curve_of(d), &p);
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

const method_info *EXPORT(method_info)(int index, const domain *d) {
  static method_info info;
  const method *m = method_at(index);
  if (!m) return NULL;
  info = (method_info){
      .method = m,
      .name = m->name,
      .kind = m->kind,
      .timing = m->timing,
      .family = FAMILY_LEFT_TO_RIGHT,
      .needs = m->needs,
      .windows = m->windows,
      .window = method_default_window(m, d),
      .rank = d && has_features(d, m->ranked_with) ? m->rank : 0,
      .max_bits = m->recoder->max_bits,
      .radices = m->recoder->radices,
      .is_signed = m->recoder->is_signed,
      .takes_costs = m->recoder->takes_costs,
      .reduces = m->reduction != REDUCE_NEVER,
      .must_reduce = m->recoder->must_reduce,
      .multiplies = m->driver != NULL,
      .is_x_only = m->group && m->group->recover,
  };
  if (info.multiplies) {
    info.family = m->builder->is_comb ? FAMILY_COMB : m->driver->family;
    info.tables = m->builder->tables * (m->builder->for_each_base ? method_bases(m) : 1);
    info.can_keep_first = m->kind == KIND_JOINT && m->builder->can_keep_first && !info.reduces;
  }
  return &info;
}

static void recode(const domain *d, const table *t, bool reduce) {
  for (int i = 0; i < t->bases && t->method->timing != TIMING_CONSTANT; i++) bigint_trim(&io.k[i]);
  table_recode(&io_chain, d, t, io.k, io.costs, reduce);
}

size_t EXPORT(table_plan)(const domain *d, const method *m, int w) {
  point bases[2];
  point_load(curve_of(d), &bases[0], io.p);
  if (method_bases(m) == 2) point_load(curve_of(d), &bases[1], io.q);
  table_plan_var(workspace, d, m, w, bases);
  workspace->opposite_signs = m->kind == KIND_JOINT && io.k[0].negative != io.k[1].negative;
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
  io_formula.count = 0;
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
