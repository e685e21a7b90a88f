/* Recodings whose shape, and whose every branch and address, are the same for all scalars of one length in limbs. */
#include "recode/recode.h"

void reduce_secret(natural r, const bigint *k, const natural order) {
  natural negated;
  natural_reduce(r, k->limb, 32 * k->length, order);
  natural_sub(negated, order, r, NATURAL_LIMBS);
  const mask negate = mask_of_bit((uint64_t)k->negative) & ~natural_zero_mask(r);
  for (int i = 0; i < NATURAL_LIMBS; i++) r[i] = (uint32_t)blend(negate, negated[i], r[i]);
}

static void recode_secret_bits(chain *out, const recoding *in) {
  natural k;
  reduce_secret(k, in->k[0], in->order);
  for (int i = 0; i < in->length; i++) chain_push(out, (int)natural_bit(k, i), 0, 2);
}

/* Booth's recoding: a digit in [-16, 16] at every fifth bit. It is those five bits, with the top one counted
 * negative, plus the bit below them. */
static void recode_secret_windows(chain *out, const recoding *in) {
  natural k;
  reduce_secret(k, in->k[0], in->order);
  for (int window = 0; window < secret_window_count(in->length); window++) {
    const int at = SECRET_WINDOW * window;
    int digit = at ? (int)natural_bit(k, at - 1) : 0;
    for (int i = 0; i < SECRET_WINDOW; i++)
      digit += (int)natural_bit(k, at + i) * (i == SECRET_WINDOW - 1 ? -(1 << i) : 1 << i);
    chain_put(out, 0, at, digit, 2);
  }
}

const recoder secret_bits_recoder = {recode_secret_bits, .radices = USES_2, .must_reduce = true};
const recoder secret_windows_recoder = {recode_secret_windows, .radices = USES_2, .is_signed = true,
                                        .must_reduce = true};
