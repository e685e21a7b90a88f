/* The cheapest chain with digits 0 and +-1, as a shortest path over the staircase's grid.
 *
 * A column takes r to (r - d)/radix, which is r/radix rounded down or up. So whatever the path, what is left after
 * a halvings and b thirdings is q or q + 1, where q = floor(k / 2^a 3^b). That makes two nodes a cell, and each needs
 * only q mod 6: about bits^2 / 1.58 nodes in all, at a few instructions each. A path ends where 1 is left. */
#include "recode/recode.h"

enum { MAX_ROWS = 650, WIDTH = MAX_SEARCH_BITS + 2, MAX_CELLS = (WIDTH / 2 + 4) * MAX_ROWS };

/* How a node is best reached: the radix, the digit, and whether from q + 1. */
typedef uint8_t move;
static move pack(int radix, int digit, int from_above) { return (move)(radix | (digit + 1) << 2 | from_above << 4); }

typedef struct {
  double cost[WIDTH][2];
  move (*reached_by)[2];
} grid_row;

static void open_row(grid_row *row, move (*moves)[2], int width) {
  row->reached_by = moves;
  for (int a = 0; a < width; a++) row->cost[a][0] = row->cost[a][1] = __builtin_inf();
}

INLINE void relax(grid_row *row, int a, int above, double cost, move how) {
  if (cost >= row->cost[a][above]) return;
  row->cost[a][above] = cost;
  row->reached_by[a][above] = how;
}

/* Every move from the node q + above, where `residue` is q modulo the radix. */
INLINE void leave_node(grid_row *to, int a, int radix, int residue, int above, double cost, double add_cost) {
  for (int digit = -1; digit <= 1; digit++) {
    const int rest = residue + above - digit;
    if (rest == 0 || rest == radix)
      relax(to, a, rest / radix, digit ? cost + add_cost : cost, pack(radix, digit, above));
  }
}

static void recode_optimal_var(chain *out, const recoding *in) {
  static move moves[MAX_CELLS][2];
  static grid_row rows[2];
  static uint8_t mod_3[WIDTH];
  move(*row_start[MAX_ROWS + 1])[2] = {moves};
  struct {
    double cost;
    int a, b, above;
  } best = {__builtin_inf(), 0, 0, 0};

  bigint q; // of the row's first cell
  bigint_abs(&q, in->k[0]);
  if (bigint_is_zero(&q)) return;
  open_row(&rows[0], moves, bigint_bits(&q) + 1);
  rows[0].cost[0][0] = 0;

  for (int b = 0, width = bigint_bits(&q) + 1;; b++) {
    grid_row *here = &rows[b % 2], *below = &rows[(b + 1) % 2];
    const int bits = bigint_bits(&q);
    row_start[b + 1] = row_start[b] + width;
    width = bits + 1;
    open_row(below, row_start[b + 1], width);
    for (int a = bits - 1, residue = 0; a >= 0; a--)
      mod_3[a] = (uint8_t)(residue = (2 * residue + (int)natural_bit(q.limb, a)) % 3);

    for (int a = 0; a <= bits; a++) { // q is 1 in the last cell but one, and 0 in the last
      for (int above = 0; above < 2; above++) {
        const double cost = here->cost[a][above];
        const bool is_one = a == bits - 1 + above;
        if (is_one && cost < best.cost) {
          best.cost = cost;
          best.a = a;
          best.b = b;
          best.above = above;
        }
        if (is_one || a == bits) continue;
        leave_node(here, a + 1, 2, (int)natural_bit(q.limb, a), above, cost + in->costs[0], in->costs[2]);
        leave_node(below, a, 3, mod_3[a], above, cost + in->costs[1], in->costs[2]);
      }
    }
    if (!bits) break;
    bigint_div_small(&q, 3);
  }

  chain_put(out, 0, best.a + best.b, 1, 2);
  for (int a = best.a, b = best.b, above = best.above; a + b > 0;) {
    const move how = row_start[b][a][above];
    const int radix = how & 3;
    out->columns[a + b - 1] = (column){{(int16_t)((how >> 2 & 3) - 1), 0}, (int16_t)radix};
    a -= radix == 2;
    b -= radix == 3;
    above = how >> 4;
  }
}

const recoder optimal_recoder = {recode_optimal_var, .radices = USES_2 | USES_3, .is_signed = true, .takes_costs = true,
                                 .max_bits = MAX_SEARCH_BITS};
