/* Combs: Lim and Lee, "More Flexible Exponentiation with Precomputation", and in base tau Hanser and Wagner. The
 * digits of the reduced scalar are laid out in w rows of d, and each column, read as a binary number with row 0
 * lowest, is one digit of the chain. With two tables the upper half of the columns forms the chain's second row. */
#include "recode/recode.h"

static void fold(chain *out, const recoding *in, int tables, int radix) {
  static uint8_t bits[MAX_COLUMNS];
  const int length = out->length, span = comb_span(max_int(length, in->length), in->w, tables);
  for (int i = 0; i < length; i++) bits[i] = (uint8_t)out->columns[i].digit[0];
  out->length = 0;
  out->rows = tables;
  for (int i = 0; i < span; i++) {
    int digit[2] = {0, 0};
    for (int table = 0; table < tables; table++) {
      for (int row = 0, at = table * span + i; at < length; row++, at += tables * span) digit[table] |= bits[at] << row;
    }
    chain_push(out, digit[0], digit[1], radix);
  }
}

static void binary_comb(chain *out, const recoding *in, int tables) {
  bigint reduced, order, quotient;
  bigint_abs(&reduced, in->k[0]);
  if (in->order) {
    bigint_from_natural(&order, in->order);
    bigint_divide(&quotient, &reduced, &reduced, &order);
  }
  recode_binary_var(out, &(recoding){.k = {&reduced}, .rows = 1});
  fold(out, in, tables, 2);
}

static void tau_comb(chain *out, const recoding *in, int tables) {
  recode_tau_var(out, in);
  fold(out, in, tables, RADIX_TAU);
}

static void recode_comb_var(chain *out, const recoding *in) { binary_comb(out, in, 1); }
static void recode_comb2_var(chain *out, const recoding *in) { binary_comb(out, in, 2); }
static void recode_tau_comb_var(chain *out, const recoding *in) { tau_comb(out, in, 1); }
static void recode_tau_comb2_var(chain *out, const recoding *in) { tau_comb(out, in, 2); }

const recoder comb_recoder = {recode_comb_var, .radices = USES_2};
const recoder comb2_recoder = {recode_comb2_var, .radices = USES_2};
const recoder tau_comb_recoder = {recode_tau_comb_var, .radices = USES_TAU};
const recoder tau_comb2_recoder = {recode_tau_comb2_var, .radices = USES_TAU};
