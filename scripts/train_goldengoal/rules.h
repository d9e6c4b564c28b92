/* The rules again, for speed. The team to move is always `own` and attacks rank 12.
   check.py holds the moves and kicks to the Python rules before any training. */

typedef unsigned __int128 Mask;
typedef struct { int own[5], others[5], ball; } Position;

#define BIT(square) ((Mask)1 << (square))
#define FLIP(square) ((11 - (square) / 8) * 8 + (square) % 8)
#define MOST_MOVES 600
#define OWN_FRONT (BIT(11) | BIT(12))
#define OWN_AREA (OWN_FRONT | OWN_FRONT << 8)
#define FAR_FRONT (OWN_FRONT << 72)
#define OWN_CIRCLE (OWN_FRONT << 32)
#define RANKS_2_TO_6 ((Mask)0x7e7e7e7e7e00)
#define FIELD (RANKS_2_TO_6 | RANKS_2_TO_6 << 40)
#define FILE_A ((Mask)0x01010101 << 64 | 0x0101010101010101)
#define WALKABLE ((BIT(96) - 1) & ~(OWN_FRONT >> 8 | FAR_FRONT << 8))
#define EACH_SQUARE(square, mask) \
    for (Mask left_ = (mask); left_ && (square = lowest(left_), 1); left_ &= left_ - 1)

static const int DIRECTIONS[8] = {8, 9, 1, -7, -8, -9, -1, 7};

static int lowest(Mask mask) {
    return (uint64_t)mask ? __builtin_ctzll(mask) : 64 + __builtin_ctzll(mask >> 64);
}

static int count(Mask mask) { return __builtin_popcountll(mask) + __builtin_popcountll(mask >> 64); }

static Mask mask_of(const int *players) {
    Mask mask = 0;
    for (int i = 0; i < 5; i++) mask |= BIT(players[i]);
    return mask;
}

static Mask flipped(Mask mask) {
    return ((Mask)__builtin_bswap64(mask) << 64 | __builtin_bswap64(mask >> 64)) >> 32;
}

static Mask one_step_from(Mask mask) {
    return ((mask & ~(FILE_A << 7)) << 1 | (mask & ~FILE_A) >> 1 | mask << 8 | mask >> 8) & WALKABLE;
}

static Mask with_neighbours(Mask mask) {
    Mask row = mask | mask << 1 | mask >> 1;
    return row | row << 8 | row >> 8;
}

static Mask kick_rests(int ball, int pip_counts, Mask mates, Mask opponents) {
    mates &= FIELD;
    Mask empty = FIELD & ~(mates | opponents), straight[8] = {0}, rolling[8] = {0}, reached = 0;
    for (int pips = 31 - __builtin_clz(pip_counts); pips >= 0; pips--) {
        reached = 0;
        for (int way = 0; way < 8; way++) {
            Mask leaving = rolling[way] | straight[(way + 7) % 8] | straight[(way + 1) % 8];
            reached |= rolling[way] = leaving << (DIRECTIONS[way] + 9) >> 9;
        }
        Mask kickers = (reached & mates) | (Mask)(pip_counts >> pips & 1) << ball, chain;
        while ((chain = with_neighbours(kickers) & mates) != kickers) kickers = chain;
        reached = 0;
        for (int way = 0; way < 8; way++) {
            straight[way] = (straight[way] | kickers) << (DIRECTIONS[way] + 9) >> 9 & empty;
            reached |= rolling[way] = (rolling[way] & empty) | straight[way];
        }
    }
    return reached;
}

/* The position as the other team sees it, after one player has gone to `end`. */
static Position after(const Position *before, int player, int end, int ball) {
    Position next = {.ball = FLIP(ball)};
    for (int i = 0; i < 5; i++) {
        next.own[i] = FLIP(before->others[i]);
        next.others[i] = FLIP(i == player ? end : before->own[i]);
    }
    return next;
}

/* Every move but a goal. */
int turn_outcomes(const Position *position, int roll, Position *outcomes) {
    Mask own = mask_of(position->own), others = mask_of(position->others);
    int found = 0, ball = position->ball, square;
    for (int player = 0; player < 5; player++) {
        Mask origin = BIT(position->own[player]), here = origin, forbidden = FAR_FRONT;
        if (player)
            forbidden |= own & ~origin & ~BIT(position->own[0]) & OWN_AREA ? OWN_AREA : OWN_FRONT;
        int pip_counts = 0;
        for (int pips = roll - 1; pips >= 0; pips--) {
            here = one_step_from(here);
            if (here & BIT(ball)) pip_counts |= 1 << pips;
            here &= ~(own | others | BIT(ball)) | origin;
        }
        EACH_SQUARE(square, here & ~forbidden)
            outcomes[found++] = after(position, player, square, ball);
        if (pip_counts && !(forbidden & BIT(ball)))
            EACH_SQUARE(square, kick_rests(ball, pip_counts, (own & ~origin) | BIT(ball), others))
                outcomes[found++] = after(position, player, ball, square);
    }
    if (!found) outcomes[found++] = after(position, -1, 0, ball);
    return found;
}

int set_piece_outcomes(const Position *position, int distance, Position *outcomes) {
    Mask own = mask_of(position->own), others = mask_of(position->others);
    int found = 0, square;
    EACH_SQUARE(square, kick_rests(position->ball, 1 << (distance - 1), own, others))
        outcomes[found++] = after(position, -1, 0, square);
    return found;
}

static Mask placements(Mask own, Mask others) {
    Mask defence = RANKS_2_TO_6 & ~(OWN_CIRCLE | OWN_FRONT), attack = flipped(defence), allowed = 0;
    if (!(own & OWN_FRONT)) allowed |= OWN_FRONT;
    if (!(own & OWN_CIRCLE)) allowed |= OWN_CIRCLE;
    if (count(own & (defence | attack)) < 3) {
        if (count(own & defence) < 2) allowed |= defence;
        if (count(own & attack) < 2) allowed |= attack;
    }
    if (own & defence & OWN_AREA) allowed &= ~(defence & OWN_AREA);
    return allowed & ~(own | others);
}
