/* The recoders. Each source file states what its forms are. */
#pragma once

#include "recode/chain.h"

/* binary.c, and tau.c: any number of rows, each recoded on its own. */
recoder recode_binary_var, recode_wnaf_var;
recoder recode_tau_var, recode_wtnaf_var;

/* The wNAF of 2^t k mod n, where t is the length of n: what is to be halved t times. */
recoder recode_halving_var;

/* comb.c: the two-table forms give two rows. */
recoder recode_comb_var, recode_comb2_var, recode_tau_comb_var, recode_tau_comb2_var;

/* The columns of a comb, in each of its tables. */
INLINE int comb_span(int length, int w, int tables) { return ceil_div(length, w * tables); }

/* double_base.c and optimal.c, for scalars of up to MAX_SEARCH_BITS. */
enum { MAX_SEARCH_BITS = 1024 };
recoder recode_greedy_var, recode_optimal_var, recode_jdbc_var;

/* secret.c and secret_tau.c: in constant time, of k modulo the order. k's sign and limbs are secret; its `length` is
 * not. */
enum { SECRET_WINDOW = 5 };
recoder recode_secret_bits, recode_secret_windows, recode_secret_tau;
void reduce_secret(natural r, const bigint *k, const natural order);

/* How many windows the scalars below an order of this length have. */
INLINE int secret_window_count(int bits) { return bits / SECRET_WINDOW + 1; }

/* rules.c: forms whose next column depends only on the residues of what is left. They are finite automata, so one
 * rule serves both to recode and to analyse. */
typedef struct {
  uint32_t modulus; // or 0 for w
  column (*next)(const uint32_t residue[2], uint32_t modulus);
} rule;

extern const rule hbtns_rule, hbtf_rule, jsf_rule, hbtjf_rule, rhbtjf_rule;

void recode_by_rule_var(chain *out, const recoding *in, const rule *r);
