/* The module's boundary. Arguments and results that do not fit a word pass through `io`; src/binding/ is the other side.
 * The binding has checked types and sizes, and passes back as points only what the core gave it. */
#pragma once

#include "mul/method.h"
#include "observe/trace.h"

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(#name))) export_##name
#else
#define EXPORT(name) export_##name
#endif

typedef struct {
  natural p[3], q[3], r[3]; // two operands and a result; canonical points, unless a function says otherwise
  bigint k[2];              // with leading zero limbs, if it is to hide its length
  double costs[3];
  curve_spec spec;
} io_block;

extern io_block io;
extern chain io_chain;
extern formula io_formula;

/* ---- exports.c ---- */

const uintptr_t *EXPORT(layout)(void);

/* r[0] = k[0] mod p[0], from 0 up, for p[0] > 0. */
void EXPORT(residue)(void);

/* Both read io.spec, and the second completes it. */
status EXPORT(curve_open)(domain *d);
status EXPORT(curve_define)(domain *scratch);
/* p = (a, b) of the Weierstrass form; q, r = the model's own parameters, (D) or (a, b, f), (s). */
void EXPORT(curve_parameters)(const domain *d);
unsigned EXPORT(curve_features)(const domain *d);
bool EXPORT(curve_order_3)(const domain *d);

/* p is any homogeneous coordinates. */
status EXPORT(point_import)(const domain *d);
/* p[0] is an x. */
status EXPORT(point_lift)(const domain *d, uint32_t sign);
uint32_t EXPORT(point_sign)(const domain *d);
void EXPORT(point_identity)(const domain *d);
void EXPORT(point_add)(const domain *d);
void EXPORT(point_negate)(const domain *d);
void EXPORT(point_to_weierstrass)(const domain *d);
void EXPORT(point_from_weierstrass)(const domain *d);
bool EXPORT(point_in_subgroup)(const domain *d);

const method *EXPORT(method_at)(int index);
int EXPORT(method_window)(const method *m, const domain *d);
int EXPORT(method_rank)(const method *m, const domain *d);

/* r = k[0] p, or k[0] p + k[1] q. */
void EXPORT(multiply)(const domain *d, const method *m, int w);
/* The size of the table for p. The next call to table_build puts it in a block of that size, and gives its count. */
size_t EXPORT(table_plan)(const domain *d, const method *m, int w);
int EXPORT(table_build)(const domain *d, table *block);
void EXPORT(table_multiply)(const domain *d, const table *t);
/* Into io_chain, as for G. d may be NULL if the method reduces nothing. */
void EXPORT(recode)(const domain *d, const method *m, int w, bool reduce);
/* Like multiply, on the scalars' chain or on the one that io_chain holds already. */
const trace *EXPORT(trace)(const domain *d, const method *m, int w, bool given_chain, void *block, size_t bytes,
                           int opened);
/* The tag of a point in the table of the last trace; 0 past the last. */
int EXPORT(trace_entry)(int index);

/* r[0] = p[0] mod n. */
void EXPORT(ecdsa_reduce)(const domain *d);
/* (r[0], r[1]) is the signature, from z, d and k in p, and the x of kG in q[0]. */
void EXPORT(ecdsa_sign)(const domain *d);
/* r[0] = the lesser of p[0] and n - p[0]. */
void EXPORT(ecdsa_low_s)(const domain *d);
/* (r[0], r[1]) = (u, v), from z, r and s in p. */
void EXPORT(ecdsa_coefficients)(const domain *d);
