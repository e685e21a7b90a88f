#include "mul/domain.h"

#include "curve/models/models.h"

void domain_open_var(domain *d, const curve_spec *spec) {
  curve_open_var(&d->storage, model_at((int)spec->model), spec);
  const curve *e = curve_of(d);
  curve_weierstrass_form(&d->weierstrass, e);
  if (e->n_is_prime && e->n[0] % 2) field_init(&d->scalars, false, e->n, FIELD_RUN_TIME);
  d->features = spec->binary ? HAS_BINARY_FIELD : HAS_PRIME_FIELD;

  for (int i = 0; model_at(i); i++) {
    const model *m = model_at(i);
    natural parameters[MAX_PARAMETERS];
    if (m->feature && curve_derive_var(parameters, &d->weierstrass, m, false)) d->features |= m->feature;
  }

  const bool is_binary_form = spec->binary && is_weierstrass_form(e->model);
  // A Koblitz curve is defined over GF(2). Its Huff and Hessian models are not.
  if (is_binary_form && e->a.is_small && e->b.is_small) {
    d->features |= HAS_FROBENIUS;
    d->mu = e->a.small ? 1 : -1;
    tau_moduli_var(&d->delta, &d->whole, e->field->bits, d->mu);
  } else {
    d->features |= HAS_NO_FROBENIUS;
  }
  const bool twice_odd_prime = natural_bits_var(e->h) == 2 && e->h[0] == 2 && e->n_is_prime && e->n[0] % 2;
  if (is_binary_form && e->field->bits % 2 && twice_odd_prime) d->features |= HAS_HALVING;
  if (spec->binary && e->field->gf2.maps) d->features |= HAS_TABLED_MAPS;
}
