/* Orders of points and of groups. All of it works on canonical points of a curve in Weierstrass form. */
#pragma once

#include "curve/curve.h"

/* Fields of up to 2^SMALL_FIELD_BITS elements are small: their groups are worked out, not taken on trust. */
enum { SMALL_FIELD_BITS = 20 };
bool field_is_small(const field *f);

/* k p, by plain doubling and adding: for setting curves up, where no method is at hand yet. */
void point_times_var(const curve *e, point *r, const point *p, const natural k);
bool annihilates_var(const curve *e, const natural k, const point *p);

/* A point whose x is drawn from the seed. False, about half the time, if there is none at that x. */
bool point_sample_var(const curve *e, point *r, uint64_t seed);

/* The order of p, given a multiple of it. */
uint32_t point_order_var(const curve *e, const point *p, uint32_t multiple);

/* On a small field: the number of points, and a point of the largest order. */
uint32_t count_points_var(const curve *e, point *largest);

/* Whether n p is the identity. */
bool order_divides_n_var(const curve *e, const point *p);

/* Whether the Weil pairing of G and p is 1, for a prime n > 3 and an affine p of that order. */
bool pairs_trivially_var(const curve *e, const point *p);

/* Whether p is a multiple of G. */
bool in_subgroup_var(const curve *e, const point *p);
