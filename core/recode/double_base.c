/* Double-base chains: sums of terms +-2^a 3^b, each of which divides the one before. */
#include "recode/recode.h"

enum { MAX_THREES = 647, CHUNK_THREES = 20 }; // 3^647 > 2^1025, and 3^20 < 2^32

static uint32_t small_power_of_3(int exponent) {
  uint32_t power = 1;
  while (exponent--) power *= 3;
  return power;
}

/* Columns from the term 2^a 3^b up to one `twos` and `threes` further. The twos come first, so that the walk down
 * from the top goes up before it goes left, as the staircase's convention is. */
static void push_gap(chain *out, int first, int second, int twos, int threes) {
  for (int i = 0; i < twos + threes; i++, first = second = 0) chain_push(out, first, second, i < twos ? 2 : 3);
}

/* ---- The greedy chain: Dimitrov, Imbert and Mishra, "Efficient and Secure Elliptic Curve Point Multiplication Using
 * Double-Base Chains". ---- */

typedef struct {
  int twos, threes, sign;
} term;

/* A positive number as mantissa * 2^exponent, with 1 <= mantissa < 2. */
typedef struct {
  double mantissa;
  int exponent;
} approximation;

static approximation approximate(const bigint *x) {
  const int bits = bigint_bits(x), from = max_int(0, bits - 64);
  const uint64_t top = (uint64_t)bigint_window(x, from + 32) << 32 | bigint_window(x, from);
  return (approximation){(double)(top << __builtin_clzll(top | 1) >> 11) * 0x1p-52, bits - 1};
}

static const approximation *powers_of_3(void) {
  static approximation powers[MAX_THREES + 1];
  if (powers[0].mantissa != 0) return powers;
  bigint power;
  bigint_set(&power, 1);
  for (int b = 0; b <= MAX_THREES; b++, bigint_mul_small(&power, 3)) powers[b] = approximate(&power);
  return powers;
}

/* The nearest terms below and above x, among the proper divisors of `bound`; `twos` is -1 where there is none.
 * Doubles decide, one comparison for each power of 3. A term that they put on the wrong side is within 2^-51 of x,
 * and so the nearest either way. */
static void nearest_terms(term nearest[2], const bigint *x, term bound) {
  const approximation *powers = powers_of_3(), target = approximate(x);
  double best[2] = {0, 8};
  nearest[0].twos = nearest[1].twos = -1;
  for (int b = bound.threes; b >= 0; b--) {
    const bool over = powers[b].mantissa > target.mantissa;
    const int a = target.exponent - powers[b].exponent - over, most = bound.twos - (b == bound.threes);
    if (a > most + 1) break; // this and all smaller powers stay below x/2
    const double ratio = powers[b].mantissa / target.mantissa * (over ? 0.5 : 1); // of 2^a 3^b to x, in (1/2, 1]
    if (a >= 0 && a <= most && ratio > best[0]) {
      best[0] = ratio;
      nearest[0] = (term){a, b, 0};
    }
    if (a >= -1 && a < most && 2 * ratio < best[1]) {
      best[1] = 2 * ratio;
      nearest[1] = (term){a + 1, b, 0};
    }
    if (a == -2 && most >= 0 && 4 * ratio < best[1]) {
      best[1] = 4 * ratio;
      nearest[1] = (term){0, b, 0};
    }
  }
}

/* Takes the nearest term z from `rest`, which is positive. Only a z with |rest - z| <= z/2 will do, or z might have
 * to be taken twice, which digits of +-1 cannot say. One always exists, by induction: the divisors of the last term
 * are at most a factor 3 apart, so their intervals [z/2, 3z/2] leave no gap. */
static term take_nearest(bigint *rest, term bound) {
  term nearest[2], chosen = bound;
  bigint z, gap, least_gap, remainder;
  bool found = false;
  nearest_terms(nearest, rest, bound);
  for (int side = 0; side < 2; side++) {
    if (nearest[side].twos < 0) continue;
    bigint_set(&z, small_power_of_3(nearest[side].threes % CHUNK_THREES));
    for (int i = 0; i < nearest[side].threes / CHUNK_THREES; i++) bigint_mul_small(&z, 3486784401);
    bigint_shift_up(&z, nearest[side].twos);
    bigint_combine(&gap, 2, rest, -2, &z);
    const bool overshoots = gap.negative;
    gap.negative = false;
    if (bigint_compare(&gap, &z) > 0 || (found && bigint_compare(&gap, &least_gap) >= 0)) continue;
    bigint_copy(&least_gap, &gap);
    bigint_copy(&remainder, &gap);
    remainder.negative = overshoots;
    chosen = nearest[side];
    found = true;
  }
  if (!found) __builtin_trap();
  bigint_copy(rest, &remainder);
  bigint_shift_down(rest, 1);
  return chosen;
}

/* 841232 = 2^7 3^8 + 2 3^6 - 3^3 - 3^2 + 3 - 1. The first term sets the mix of doublings and triplings. Left free
 * it is often lopsided, which makes the chain long, so about 60% of the bits go to the twos; the margin leaves
 * scalars of classroom size unbounded. */
static void recode_greedy_var(chain *out, const recoding *in) {
  static term terms[2 * MAX_SEARCH_BITS]; // each lowers an exponent
  const int bits = bigint_bits(in->k[0]), most_twos = bits * 3 / 5 + 8;
  term bound = {most_twos, min_int(MAX_THREES, (bits - most_twos) * 12 / 19 + 12), 0};
  bigint rest;
  int count = 0, sign = 1;
  for (bigint_abs(&rest, in->k[0]); !bigint_is_zero(&rest); rest.negative = false) {
    bound = take_nearest(&rest, bound);
    bound.sign = sign;
    terms[count++] = bound;
    if (rest.negative) sign = -sign;
  }
  term below = {0, 0, 0};
  for (int i = count - 1; i >= 0; below = terms[i--]) {
    push_gap(out, below.sign, 0, terms[i].twos - below.twos, terms[i].threes - below.threes);
  }
  if (count) chain_push(out, below.sign, 0, 2);
}

/* ---- The joint chain: Doche, Kohel and Sica, "Double-Base Number System for Multi-scalar Multiplications". ---- */

/* How often 2 and 3 divide x - digit, for digit = -1, 0, 1; counted up to 31 and 20 times. */
typedef struct {
  int twos[3], threes[3];
} valuations;

static valuations valuations_of(const bigint *x) {
  const uint32_t modulus = 3486784401, residue = bigint_mod_small(x, modulus);
  valuations v = {0};
  for (int i = 0; i < 3; i++) {
    v.twos[i] = __builtin_ctz((bigint_limb(x, 0) + 1 - (uint32_t)i) | (uint32_t)1 << 31);
    uint32_t rest = residue + 1 - (uint32_t)i;
    if (rest == UINT32_MAX) continue;
    for (; v.threes[i] < CHUNK_THREES && rest % 3 == 0; rest /= 3) v.threes[i]++;
  }
  return v;
}

/* Each step takes the digits in {-1, 0, 1}^2 that leave the largest common factor 2^a 3^b, and divides by it. A
 * common factor that is there already goes first. */
static void recode_jdbc_var(chain *out, const recoding *in) {
  bigint x[2];
  bigint_abs(&x[0], in->k[0]);
  bigint_abs(&x[1], in->k[1]);
  while (bigint_bits(&x[0]) > 1 || bigint_bits(&x[1]) > 1) {
    const valuations first = valuations_of(&x[0]), second = valuations_of(&x[1]);
    int best_gain = 0, digit[2] = {0, 0}, twos = 0, threes = 0;
    for (int pair = 4; pair < 13; pair++) { // from (0, 0) on
      const int i = pair / 3 % 3, j = pair % 3;
      const int a = min_int(first.twos[i], second.twos[j]), b = min_int(first.threes[i], second.threes[j]);
      const int gain = 665 * a + 1054 * b; // 1054/665 is log2(3) to 7 digits
      if (gain <= best_gain) continue;
      best_gain = gain;
      twos = a;
      threes = b;
      digit[0] = i - 1;
      digit[1] = j - 1;
      if (pair == 4) break;
    }
    push_gap(out, digit[0], digit[1], twos, threes);
    for (int row = 0; row < 2; row++) {
      bigint_add_small(&x[row], -digit[row]);
      bigint_shift_down(&x[row], twos);
      if (threes) bigint_div_small(&x[row], small_power_of_3(threes));
    }
  }
  if (x[0].length || x[1].length) chain_push(out, x[0].length, x[1].length, 2);
}

const recoder greedy_recoder = {recode_greedy_var, .radices = USES_2 | USES_3, .is_signed = true,
                                .max_bits = MAX_SEARCH_BITS};
const recoder jdbc_recoder = {recode_jdbc_var, .radices = USES_2 | USES_3, .is_signed = true,
                              .max_bits = MAX_SEARCH_BITS};
