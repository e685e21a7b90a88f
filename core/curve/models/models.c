#include "curve/models/models.h"

/* Each is defined in the folder of its name. */
extern const model weierstrass_model, dik3_model, binary_model, huff_model, hessian_model;

static const model *const models[] = {&weierstrass_model, &dik3_model, &binary_model, &huff_model, &hessian_model};

const model *model_at(int index) { return index < LENGTH(models) ? models[index] : NULL; }
