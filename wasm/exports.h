/* The module's boundary. src/binding/ is the other side, and boundary.ts generates its view of these declarations.
 * Arguments and results that do not fit a word pass through `io`.
 * The binding has checked types and sizes, and passes back as points only what the core gave it. */
#pragma once

#include "curve/order.h"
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

enum { NATURAL_BYTES = sizeof(natural), DOMAIN_BYTES = sizeof(domain) };

typedef struct {
  const io_block *io;
  const chain *chain;
  const formula *formula;
  const char *heap; // from here up, memory is the binding's to divide into domains, tables and traces
} addresses;

const addresses *EXPORT(addresses)(void);

/* Clears all that the last call may have left of a secret: `io`, the chain and the stack. */
void EXPORT(wipe)(void);

/* r[0] = k[0] mod p[0], from 0 up, for p[0] > 0. */
void EXPORT(residue)(void);

/* For boundary.ts, which reads the models' descriptors at build time. NULL past the last. */
const model *EXPORT(model_at)(int index);

/* Both read io.spec, and the second completes it. */
void EXPORT(curve_open)(domain *d);
status EXPORT(curve_define)(domain *scratch);
/* Whether the curve has the model at this index. If so, io.spec.parameters are those of its `derived` spec. */
bool EXPORT(curve_derive)(const domain *d, int index, bool other_root);
/* io.spec.parameters = the model's own, and p = (a, b) of the Weierstrass form. */
void EXPORT(curve_parameters)(const domain *d);
unsigned EXPORT(curve_features)(const domain *d);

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

/* A row of the registry, with what its parts say of themselves. Every member is one word. */
typedef struct {
  const method *method;
  const char *name;
  method_kind kind;
  timing timing;
  method_family family;
  unsigned needs;
  const uint8_t *windows;
  int window, rank; // on the curve that was asked about
  int max_bits;
  unsigned radices;
  int tables;
  int is_signed, takes_costs, reduces, must_reduce, multiplies;
  int can_keep_first; // whether table_multiply_with takes it
  int is_x_only;      // whether its group drops y
} method_info;

/* NULL past the last row. d may be NULL. The result lasts until the next call. */
const method_info *EXPORT(method_info)(int index, const domain *d);

/* r = k[0] p, or k[0] p + k[1] q. */
void EXPORT(multiply)(const domain *d, const method *m, int w);
/* The size of the table for p. The next call to table_build puts it in a block of that size, and gives its count. */
size_t EXPORT(table_plan)(const domain *d, const method *m, int w);
int EXPORT(table_build)(const domain *d, table *block);
void EXPORT(table_multiply)(const domain *d, const table *t);
/* Into io_chain, as for G. d may be NULL if the method reduces nothing. */
void EXPORT(recode)(const domain *d, const method *m, int w, bool reduce);
/* Like multiply, on the scalars' chain or on the one that io_chain holds already. `opened` is trace_run's;
 * io_formula is left empty unless it names a step. */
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
