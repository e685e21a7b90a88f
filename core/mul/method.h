/* A method is a recoder, an alphabet and a driver: the recoder turns scalars into a chain, the alphabet builds the
 * points that its digits stand for, and the driver walks the chain. */
#pragma once

#include "mul/domain.h"
#include "recode/recode.h"

typedef struct method method;

/* Tags of the points that a run starts from. */
enum { TAG_IDENTITY, TAG_P, TAG_Q, TAG_FIRST_STEP };

/* A method prepared for its points. It does not point into its domain, which may be closed and opened again. */
typedef struct {
  const method *method;
  const group *group;
  int w, mu;
  int bases;            // 1 or 2
  bool opposite_signs;  // of the two scalars, for an alphabet that lacks P - Q
  bool in_subgroup[2];  // whether the smaller modulus, n or delta, is valid for each base
  bool has_prime_order; // whether the base's order is 1 or the prime n
  bool first_is_kept;   // whether what depends on the first base alone is built already
  int length;           // a bound on the digits of a reduced scalar
  int size;             // points for each base, or in each table of a comb
  int count;            // points in all
  int8_t joint[7][7];   // a joint alphabet's entry for each pair of digits
  fe_fixed difference;  // a ladder's constant; its fe_table follows the points
  point base[2];        // canonical, on the model that the group works on
  point identity;       // in the group's coordinates, as the points are
  point points[];
} table;

typedef struct {
  /* Sets `size` and `count`. */
  void (*shape)(table *t);
  /* Fills `points` from the bases, which are in the group's coordinates. Normalising is left to the caller. */
  void (*build)(const curve *e, table *t, const point bases[]);
  /* 1 + the index of the point that a row of a nonzero column adds; negative to subtract it, 0 for none. */
  int (*entry)(const table *t, const int16_t digit[2], int row);
} alphabet;

/* r = the chain's value, in canonical form on the model that the group works on. Keeps e's phase and column current. */
typedef void driver(curve *e, point *r, const table *t, const chain *c);

typedef enum { KIND_SINGLE, KIND_FIXED, KIND_DOUBLE } method_kind;
typedef enum { TIMING_VARIABLE, TIMING_REGULAR, TIMING_CONSTANT } timing_class;
typedef enum { REDUCE_NOT, REDUCE_BY_ORDER, REDUCE_IN_TAU_RING } reduction;

/* wasm/src/binding/registry.ts reads the members up to `drive` as 32-bit words. */
struct method {
  const char *name;
  method_kind kind;
  timing_class timing;
  const uint8_t *windows; // the valid w, ending in 0; NULL if w is not the caller's to choose
  int max_bits;           // of a scalar; 0 for MAX_SCALAR_BITS
  unsigned needs;         // HAS_ flags
  reduction reduction;
  driver *drive; // NULL for a form that is only recoded
  int window[2]; // the default w, on fields of up to 300 bits and on larger ones
  recoder *recode;
  const rule *rule; // in place of a recoder
  const alphabet *alphabet;
  const group *group; // on the Weierstrass form; NULL for the model's own
};

/* ---- registry.c ---- */

/* NULL past the last. Rows may share a name if no curve has what both need. */
const method *method_at(int index);
/* Requires that the curve has one. */
const method *method_named(const domain *d, const char *name);
bool method_supports(const method *m, const domain *d);
int method_default_window(const method *m, const domain *d); // d may be NULL

/* Of the methods that could serve a call which names none, that of the lowest rank is taken. -1 for never. */
int method_rank(const method *m, const domain *d);

/* ---- run.c: plan, build, recode, drive ---- */

/* A bound on the bytes of any table. */
#define MAX_TABLE_BYTES (sizeof(table) + (size_t)2 * 4096 * sizeof(point))

/* Fills the table's header for canonical points; nothing here is counted in a trace. Without a domain or points it
 * is good for recoding only. */
void table_plan_var(table *t, const domain *d, const method *m, int w, const point bases[]);
size_t table_bytes(const table *t);

/* The copy of the curve that a run of this table works on. */
void run_curve(curve *e, const domain *d, const table *t);
bool runs_on_weierstrass_form(const curve *e, const table *t);

void table_build_var(curve *e, table *t);

/* The same, on the fastest field that will do. */
void table_prepare_var(const domain *d, table *t);

/* Builds a table of two bases again for another second base, keeping the multiples of the first. For methods that
 * reduce nothing. */
void table_rebase_var(const domain *d, table *t, const point *second);

/* Recodes one scalar for each base; negative ones give negated digits. `costs` are for db-optimal. */
void table_recode(chain *out, const domain *d, const table *t, const bigint k[], const double costs[3], bool reduce);

/* r = the chain's value, canonical on the curve's own model. */
void table_multiply(curve *e, point *r, const table *t, const chain *c);
