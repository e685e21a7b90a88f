/* Every method. The library, the tests and the explorer all read this list. */
#include "curve/formulas.h"
#include "mul/parts.h"

static const uint8_t naf_windows[] = {2, 3, 4, 5, 6, 7, 8, 0};
static const uint8_t tau_windows[] = {2, 3, 4, 5, 6, 7, 8, 9, 0};
static const uint8_t comb_windows[] = {2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 0};
static const uint8_t halving_windows[] = {2, 3, 4, 5, MAX_HALVING_WINDOW, 0};
static const uint8_t hybrid_windows[] = {6, 12, 18, 24, 36, 48, 54, 72, 96, 108, 144, 162, 192, 216, 0};

#define CHAIN(letters) .alphabet = &(letters), .drive = evaluate_chain_var
#define TAU_ADIC .needs = HAS_FROBENIUS, .reduction = REDUCE_IN_TAU_RING
#define LADDER .recode = recode_binary_var, .alphabet = &unit_alphabet, .drive = run_ladder
#define COMB(default_w) KIND_FIXED, .windows = comb_windows, .window = {default_w, default_w}
#define SECRET_WINDOWS(letters) \
  .reduction = REDUCE_BY_ORDER, .recode = recode_secret_windows, .alphabet = &(letters), .drive = run_secret_windows

// clang-format off
static const method methods[] = {
  {"binary", KIND_SINGLE, .recode = recode_binary_var, CHAIN(unit_alphabet)},
  {"binary-rtl", KIND_SINGLE, .recode = recode_binary_var, .alphabet = &unit_alphabet, .drive = evaluate_right_to_left_var},
  {"naf", KIND_SINGLE, .window = {2, 2}, .recode = recode_wnaf_var, CHAIN(unit_alphabet)},
  {"wnaf", KIND_SINGLE, .windows = naf_windows, .window = {5, 5}, .recode = recode_wnaf_var, CHAIN(odd_alphabet)},
  {"hbtns", KIND_SINGLE, .rule = &hbtns_rule, CHAIN(unit_alphabet)},
  {"hbtf", KIND_SINGLE, .windows = hybrid_windows, .window = {24, 24}, .rule = &hbtf_rule, CHAIN(coprime_alphabet)},
  {"db-greedy", KIND_SINGLE, .max_bits = MAX_SEARCH_BITS, .recode = recode_greedy_var, CHAIN(unit_alphabet)},
  {"db-optimal", KIND_SINGLE, .max_bits = MAX_SEARCH_BITS, .recode = recode_optimal_var, CHAIN(unit_alphabet)},
  {"tau", KIND_SINGLE, TAU_ADIC, .recode = recode_tau_var},
  {"tnaf", KIND_SINGLE, TAU_ADIC, .window = {2, 2}, .recode = recode_wtnaf_var, CHAIN(unit_alphabet)},
  {"wtnaf", KIND_SINGLE, TAU_ADIC, .windows = tau_windows, .window = {5, 5}, .recode = recode_wtnaf_var, CHAIN(tau_alphabet)},
  {"wtnaf-lambda", KIND_SINGLE, TAU_ADIC, .windows = tau_windows, .window = {4, 5}, .recode = recode_wtnaf_var,
   CHAIN(tau_alphabet), .group = &lambda_group},
  {"halving", KIND_SINGLE, .windows = halving_windows, .window = {4, 5}, .needs = HAS_HALVING,
   .reduction = REDUCE_BY_ORDER, .recode = recode_halving_var, .alphabet = &unit_alphabet,
   .drive = evaluate_by_halving_var, .group = &lambda_group},

  {"ladder", KIND_SINGLE, TIMING_REGULAR, .needs = HAS_PRIME_FIELD, LADDER},
  {"ladder", KIND_SINGLE, TIMING_REGULAR, .needs = HAS_BINARY_FIELD, LADDER, .group = &xz_group},
  {"ladder-baseline", KIND_SINGLE, TIMING_REGULAR, .needs = HAS_BINARY_FIELD, LADDER, .group = &xz_baseline_group},
  {"huff-ladder", KIND_SINGLE, TIMING_REGULAR, .needs = HAS_HUFF_MODEL, LADDER, .group = &wz_group},

  {"constant-time", KIND_SINGLE, TIMING_CONSTANT, .needs = HAS_PRIME_FIELD, SECRET_WINDOWS(secret_window_alphabet)},
  {"constant-time", KIND_SINGLE, TIMING_CONSTANT, TAU_ADIC, .window = {SECRET_WINDOW + 1, SECRET_WINDOW + 1},
   .recode = recode_secret_tau, .alphabet = &tau_alphabet, .drive = run_secret_windows, .group = &lambda_group},
  {"constant-time", KIND_SINGLE, TIMING_CONSTANT, .needs = HAS_BINARY_FIELD | HAS_NO_FROBENIUS,
   .reduction = REDUCE_BY_ORDER, .recode = recode_secret_bits, .alphabet = &unit_alphabet, .drive = run_ladder, .group = &xz_group},
  {"constant-comb", KIND_FIXED, TIMING_CONSTANT, .needs = HAS_PRIME_FIELD, SECRET_WINDOWS(secret_comb_alphabet)},
  {"constant-comb", KIND_FIXED, TIMING_CONSTANT, .needs = HAS_BINARY_FIELD, SECRET_WINDOWS(secret_comb_alphabet),
   .group = &lambda_group},

  {"comb", COMB(8), .reduction = REDUCE_BY_ORDER, .recode = recode_comb_var, CHAIN(comb_alphabet)},
  {"comb2", COMB(8), .reduction = REDUCE_BY_ORDER, .recode = recode_comb2_var, CHAIN(comb2_alphabet)},
  {"tau-comb", COMB(8), TAU_ADIC, .recode = recode_tau_comb_var, CHAIN(comb_alphabet)},
  {"tau-comb2", COMB(8), TAU_ADIC, .recode = recode_tau_comb2_var, CHAIN(comb2_alphabet)},
  {"tau-comb2-lambda", COMB(8), TAU_ADIC, .recode = recode_tau_comb2_var, CHAIN(comb2_alphabet), .group = &lambda_group},

  {"shamir", KIND_DOUBLE, .recode = recode_binary_var, CHAIN(shamir_alphabet)},
  {"jsf", KIND_DOUBLE, .rule = &jsf_rule, CHAIN(sum_difference_alphabet)},
  {"interleave", KIND_DOUBLE, .windows = naf_windows, .window = {5, 5}, .recode = recode_wnaf_var, CHAIN(odd_alphabet)},
  {"jdbc", KIND_DOUBLE, .max_bits = MAX_SEARCH_BITS, .recode = recode_jdbc_var, CHAIN(sum_difference_alphabet)},
  {"hbtjf", KIND_DOUBLE, .rule = &hbtjf_rule, CHAIN(hbtjf_alphabet)},
  {"rhbtjf", KIND_DOUBLE, .rule = &rhbtjf_rule, CHAIN(sum_difference_alphabet)},
  {"tau-interleave", KIND_DOUBLE, TAU_ADIC, .windows = tau_windows, .window = {5, 5}, .recode = recode_wtnaf_var, CHAIN(tau_alphabet)},
  {"tau-interleave-lambda", KIND_DOUBLE, TAU_ADIC, .windows = tau_windows, .window = {4, 5},
   .recode = recode_wtnaf_var, CHAIN(tau_alphabet), .group = &lambda_group},
};
// clang-format on

const method *method_at(int index) { return index < LENGTH(methods) ? &methods[index] : NULL; }
bool method_supports(const method *m, const domain *d) { return (d->features & m->needs) == m->needs; }

const method *method_named(const domain *d, const char *name) {
  const method *m = methods;
  while (strcmp(m->name, name) != 0 || !method_supports(m, d)) m++;
  return m;
}

int method_default_window(const method *m, const domain *d) { return m->window[d && curve_of(d)->field->bits > 300]; }

int method_rank(const method *m, const domain *d) {
  // Fastest first, within each kind and timing class. A row that names a feature holds only where that is.
  static const struct {
    const char *name;
    unsigned where;
  } ranking[] = {
      {"wtnaf-lambda", 0},          {"halving", HAS_TABLED_MAPS},
      {"ladder", HAS_BINARY_FIELD}, {"wnaf", 0},
      {"tau-comb2-lambda", 0},      {"comb2", 0},
      {"tau-interleave-lambda", 0}, {"interleave", 0},
      {"constant-time", 0},         {"constant-comb", 0},
  };
  for (int rank = 0; rank < LENGTH(ranking); rank++) {
    if ((d->features & ranking[rank].where) == ranking[rank].where && !strcmp(m->name, ranking[rank].name)) return rank;
  }
  return -1;
}
