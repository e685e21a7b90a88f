/* ECDSA's arithmetic modulo n, the order of G: FIPS 186, and SEC 1 section 4.1. `scalars` is the field of that order.
 * z is the leading bits of the hash, as many as n has. */
#pragma once

#include "field/field.h"

/* r = x mod n, for x the integer that names an element of the curve's field, or for z. In constant time. */
void ecdsa_reduce(const field *scalars, natural r, const natural x);

/* From the x of kG: r = x mod n and s = (z + r d)/k, for d and k in [1, n). Either may come out 0, and then the
 * caller needs another k. In constant time. */
void ecdsa_sign(const field *scalars, natural r, natural s, const natural x, const natural z, const natural d,
                const natural k);

/* r = the lesser of s and n - s, which verify alike, for s in [1, n). */
void ecdsa_low_s_var(const field *scalars, natural r, const natural s);

/* u = z/s and v = r/s, for r and s in [1, n). The signature holds if the x of uG + vQ is r modulo n. */
void ecdsa_coefficients(const field *scalars, natural u, natural v, const natural z, const natural r, const natural s);
