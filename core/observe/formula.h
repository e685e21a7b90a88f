/* The dataflow graph of a formula, recorded by running it on a symbolic field whose elements are node numbers. Each
 * node also has its real value, so that the formula takes the branches that it really takes. */
#pragma once

#include "curve/curve.h"

/* What can be recorded, in the order of wasm/src/binding/layout.ts. The first ones are members of e->group. */
typedef enum {
  OP_LOAD,
  OP_DBL,
  OP_TPL,
  OP_FROBENIUS,
  OP_HALVE,
  OP_ADD,
  OP_ADD_SUB,
  OP_ADD_DISTINCT, // add_secret
  OP_ADD_COMPLETE, // add_secret, for points that may coincide
  OP_NEG,
  OP_LEAVE,
  OP_RECOVER,
  OP_DIFFERENCE,
  OP_HUFF_THETA,
  OP_HUFF_PHI,
  OP_HUFF_PSI,
  OP_HUFF_OMEGA,
  OP_HUFF_SHORTCUT,
} operation;

/* Runs an operation on one to three points. Only OP_ADD_SUB has a second output. */
void operation_run(const curve *e, operation op, point *const out[2], const point *const in[3]);

typedef enum {
  NODE_INPUT,
  NODE_CONSTANT,
  NODE_MUL,
  NODE_MUL_FIXED,
  NODE_SQR,
  NODE_INV,
  NODE_ROOT,
  NODE_HALF_TRACE,
  NODE_LINEAR
} node_kind;

typedef struct {
  fe value; // in the end a natural
  node_kind kind;
  int operand[2];     // earlier nodes, or -1. For an input: which point, and which of x, y, z, t
  int coefficient[2]; // of a linear node, in halves
  const char *name;   // of a constant, or NULL
} node;

enum { MAX_NODES = 2048 };

typedef struct {
  int count;
  int output[2][4]; // the nodes of x, y, z and t; -1 for a coordinate that the formula did not write
  node nodes[MAX_NODES];
} formula;

/* Unused inputs are NULL. */
void formula_record(formula *out, const curve *e, operation op, const point *const in[3]);
