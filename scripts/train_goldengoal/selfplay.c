/* Self-play for two networks. The one for open play learns on which turn the next goal falls,
   and the one for the set-up who scores it. Each target is the mean, over every roll, of the
   network's own opinion after the best move. */

#include <math.h>
#include <stdint.h>
#include <string.h>

static uint64_t random_state;

static uint32_t below(uint32_t limit) { /* SplitMix64 */
    uint64_t z = random_state += 0x9e3779b97f4a7c15;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return ((z ^ z >> 31) >> 32) * limit >> 32;
}

#include "rules.h"
#include "features.h"
#include "network.h"

/* Entry n of a forecast is the chance that the next goal falls n turns from now, so the even
   entries are the mover's. The last two take in all later turns. */
enum { TURNS = 13, LONGEST_GAME = 40, SETUP_KIND_ROWS = 192 };

static Network play, setup;
static float rate;

static float forecast(const Position *position, float *turns) {
    int rows[ACTIVE];
    Activity seen;
    float wins = turns[0] = (OUT_OF_REACH - features(position, rows)) / 6.0f;
    forward(&play, rows, ACTIVE, &seen);
    for (int n = 1; n < TURNS; n++) turns[n] = (1 - turns[0]) * seen.chances[n - 1];
    for (int n = 2; n < TURNS; n += 2) wins += turns[n];
    return wins;
}

typedef struct { Position played; float wins, turns[TURNS]; } Choice;

/* `played` is the best after noise, so that the networks also meet weaker players' positions. */
static Choice choose(const Position *outcomes, int found, float noise) {
    Choice choice = {.wins = -1};
    float turns[TURNS], most_tempting = -1;
    for (int i = 0; i < found; i++) {
        float wins = 1 - forecast(&outcomes[i], turns);
        float tempting = wins + noise * below(1024) / 1024;
        if (tempting > most_tempting) most_tempting = tempting, choice.played = outcomes[i];
        if (wins > choice.wins) choice.wins = wins, memcpy(choice.turns, turns, sizeof turns);
    }
    return choice;
}

static float some_noise(void) {
    static const float NOISES[8] = {0, 0, 0, 0.02f, 0.05f, 0.1f, 0.3f, 1};
    return NOISES[below(8)];
}

/* Plays until a goal, and returns whether there was one. The scorers are then `own`. */
static int play_on(Position *position) {
    Position outcomes[MOST_MOVES];
    for (int turn = 0; turn < LONGEST_GAME; turn++) {
        Example example = {.active = ACTIVE};
        int scoring = features(position, example.rows), rolled = 1 + below(6);
        /* Half the goals are played on from, as if a lower roll had come. */
        if (rolled >= scoring && scoring > 1 && below(2)) rolled = 1 + below(scoring - 1);
        Position next = *position;
        for (int roll = 1; roll < scoring; roll++) {
            Choice choice = choose(outcomes, turn_outcomes(position, roll, outcomes), some_noise());
            for (int n = 0; n < TURNS; n++)
                example.target[n < TURNS - 1 ? n : n - 2] += choice.turns[n] / (scoring - 1);
            if (roll == rolled) next = choice.played;
        }
        example.weight = (scoring - 1) / 6.0f;
        if (scoring > 1) remember(&play, &example, rate);
        if (rolled >= scoring) return 1;
        *position = next;
    }
    return 0;
}

static Position lined_up(Mask own, Mask others) {
    Position position = {.own = {lowest(own & OWN_FRONT)}, .others = {lowest(others & FAR_FRONT)}};
    int square, i = 1, j = 1;
    EACH_SQUARE(square, own & ~OWN_FRONT) position.own[i++] = square;
    EACH_SQUARE(square, others & ~FAR_FRONT) position.others[j++] = square;
    position.ball = lowest(own & OWN_CIRCLE);
    return position;
}

/* The chance of `own` over all kick-offs, and the position after one of them. */
static float kick_off(Mask own, Mask others, Position *next) {
    Position outcomes[MOST_MOVES];
    Position kickers[2] = {lined_up(own, others), lined_up(flipped(others), flipped(own))};
    float wins = 0;
    int ways = 0;
    for (int side = 0; side < 2; side++)
        for (int distance = 1; distance < 6; distance++) {
            int found = set_piece_outcomes(&kickers[side], distance, outcomes);
            if (!found) continue;
            Choice choice = choose(outcomes, found, some_noise());
            wins += (6 - distance) * (side ? 1 - choice.wins : choice.wins);
            ways += 6 - distance;
            if ((int)below(ways) < 6 - distance) *next = choice.played;
        }
    return wins / ways;
}

static Example setup_example(Mask own, Mask others, int team_by_team) {
    Example example = {.active = 1, .rows = {SETUP_KIND_ROWS + team_by_team}, .weight = 1};
    int square, mirror = below(2) * 7;
    EACH_SQUARE(square, own) example.rows[example.active++] = square ^ mirror;
    EACH_SQUARE(square, others) example.rows[example.active++] = 96 + (square ^ mirror);
    return example;
}

/* A set-up is judged for `own`, the team that has just placed a player. */
static Position set_up(void) {
    Mask own = 0, others = 0;
    int team_by_team = below(2), at_random[2] = {below(2), below(2)}, side = 0, square;
    Example last = {0};
    for (int placed = 0; placed < 10; placed++) {
        int changes = !team_by_team || placed == 5;
        if (changes) {
            Mask waiting = flipped(own);
            own = flipped(others), others = waiting, side = !side;
        }
        float best = -1, most_tempting = -1, noise = at_random[side] ? 100 : some_noise() / 4;
        int chosen = 0;
        EACH_SQUARE(square, placements(own, others)) {
            Example option = setup_example(own | BIT(square), others, team_by_team);
            Activity seen;
            forward(&setup, option.rows, option.active, &seen);
            float tempting = seen.chances[0] + noise * below(1024) / 1024;
            if (tempting > most_tempting) most_tempting = tempting, chosen = square;
            best = fmaxf(best, seen.chances[0]);
        }
        last.target[changes] = best, last.target[!changes] = 1 - best;
        if (placed) remember(&setup, &last, rate);
        own |= BIT(chosen);
        last = setup_example(own, others, team_by_team);
    }
    Position next;
    last.target[0] = kick_off(own, others, &next), last.target[1] = 1 - last.target[0];
    /* Only this example brings news from the pitch, so it counts for more. */
    last.weight = 3;
    remember(&setup, &last, rate);
    return next;
}

/* The scorer is left where he was, which is near enough for choosing what to learn from. */
static int restart(Position *position) {
    Position outcomes[MOST_MOVES], beaten = after(position, -1, 0, position->ball);
    beaten.ball = beaten.own[0] = lowest(OWN_FRONT) + below(2);
    int found = set_piece_outcomes(&beaten, 2 + below(5), outcomes);
    if (found) *position = choose(outcomes, found, some_noise()).played;
    return found;
}

void begin(uint64_t seed, const Weights *for_play, const Weights *for_setup) {
    random_state = seed;
    memcpy(&play.weights, for_play, sizeof(Weights));
    memcpy(&setup.weights, for_setup, sizeof(Weights));
    play.classes = TURNS - 1, setup.classes = 2;
}

void train(long positions, float learning_rate) {
    rate = learning_rate;
    for (long enough = play.remembered + positions; play.remembered < enough;) {
        Position position = set_up();
        if (play_on(&position) && below(3) == 0 && restart(&position)) play_on(&position);
    }
}

void averages(Weights *for_play, Weights *for_setup) {
    memcpy(for_play, &play.average, sizeof(Weights));
    memcpy(for_setup, &setup.average, sizeof(Weights));
}
