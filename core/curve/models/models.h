/* The list of models. */
#pragma once

#include "curve/model.h"

/* NULL past the last. */
const model *model_at(int index);
