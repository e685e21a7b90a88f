/* The alphabets and drivers that the registry's rows are made of. */
#pragma once

#include "mul/method.h"

/* alphabets.c: for one base, or for two with a table each. */
extern const alphabet unit_alphabet, odd_alphabet, coprime_alphabet, tau_alphabet;
/* comb_alphabets.c */
extern const alphabet comb_alphabet, comb2_alphabet;
/* joint_alphabets.c: one entry for a pair of digits. */
extern const alphabet shamir_alphabet, sum_difference_alphabet, hbtjf_alphabet;
/* secret.c */
extern const alphabet secret_window_alphabet, secret_comb_alphabet;

driver evaluate_chain_var, evaluate_by_halving_var, evaluate_right_to_left_var, run_ladder, run_secret_windows;

/* The largest w of evaluate_by_halving_var. */
enum { MAX_HALVING_WINDOW = 6 };

/* The entry of alphabets that hold the multiple |digit| at index (|digit| - 1) / spacing of each row's table. */
INLINE int spaced_entry(const table *t, int digit, int row, int spacing) {
  const int entry = row * t->size + (abs_int(digit) - 1) / spacing + 1;
  return digit > 0 ? entry : digit < 0 ? -entry : 0;
}
