/* A network of two hidden layers over sparse rows, with a replay memory and Adam. */

enum { WIDE = 128, NARROW = 32, OUTPUTS = 16, BATCH = 512, MEMORY = 1 << 17 };

typedef float Floats __attribute__((vector_size(64), aligned(4)));
typedef int Flags __attribute__((vector_size(64)));

typedef struct {
    float rows[ROWS][WIDE], middle[WIDE][NARROW], middle_bias[NARROW];
    float last[NARROW][OUTPUTS], last_bias[OUTPUTS];
} __attribute__((aligned(64))) Weights;
enum { PARAMETERS = sizeof(Weights) / sizeof(float) };

typedef struct { int active, rows[ACTIVE]; float target[OUTPUTS], weight; } Example;
typedef struct { float wide[WIDE], narrow[NARROW], chances[OUTPUTS]; } Activity;

typedef struct {
    Weights weights, average, gradient, momentum, variance;
    Example memory[MEMORY];
    long remembered, updates;
    int classes;
} Network;

static inline Floats rectified(Floats sum) { return (Floats)((Flags)sum & (sum > 0)); }

static void forward(const Network *network, const int *rows, int active, Activity *out) {
    const Weights *weights = &network->weights;
    Floats wide[WIDE / 16] = {0}, narrow[8] = {0}, last = *(Floats *)weights->last_bias;
    for (int i = 0; i < active; i++)
        for (int j = 0; j < WIDE / 16; j++) wide[j] += ((Floats *)weights->rows[rows[i]])[j];
    for (int j = 0; j < WIDE / 16; j++) ((Floats *)out->wide)[j] = rectified(wide[j]);
    /* Four partial sums, so that no addition waits for the one before. */
    for (int i = 0; i < WIDE; i += 4)
        for (int j = 0; j < 8; j++)
            narrow[j] += out->wide[i + j / 2] * ((Floats *)weights->middle[i])[j];
    for (int j = 0; j < 2; j++)
        ((Floats *)out->narrow)[j] = rectified(narrow[j] + narrow[j + 2] + narrow[j + 4] +
                                               narrow[j + 6] + ((Floats *)weights->middle_bias)[j]);
    for (int i = 0; i < NARROW; i++) last += out->narrow[i] * *(Floats *)weights->last[i];
    float total = 0;
    *(Floats *)out->chances = last;
    for (int i = 0; i < OUTPUTS; i++) {
        float odds = expf(fmaxf(fminf(out->chances[i], 40), -40));
        total += out->chances[i] = odds * (i < network->classes);
    }
    *(Floats *)out->chances /= total;
}

/* Adds the gradient of the cross-entropy. */
static void backward(Network *network, const Example *example) {
    const Weights *weights = &network->weights;
    Weights *gradient = &network->gradient;
    Activity seen;
    float last[OUTPUTS], narrow[NARROW], wide[WIDE];
    forward(network, example->rows, example->active, &seen);
    for (int j = 0; j < OUTPUTS; j++)
        gradient->last_bias[j] += last[j] = example->weight * (seen.chances[j] - example->target[j]);
    for (int i = 0; i < NARROW; i++) {
        float sum = 0;
        for (int j = 0; j < OUTPUTS; j++) sum += last[j] * weights->last[i][j];
        *(Floats *)gradient->last[i] += seen.narrow[i] * *(Floats *)last;
        gradient->middle_bias[i] += narrow[i] = seen.narrow[i] > 0 ? sum : 0;
    }
    for (int i = 0; i < WIDE; i++) {
        float sum = 0;
        for (int j = 0; j < NARROW; j++) sum += narrow[j] * weights->middle[i][j];
        for (int j = 0; j < NARROW; j++) gradient->middle[i][j] += seen.wide[i] * narrow[j];
        wide[i] = sum * (seen.wide[i] > 0);
    }
    for (int i = 0; i < example->active; i++)
        for (int j = 0; j < WIDE; j++) gradient->rows[example->rows[i]][j] += wide[j];
}

static void update(Network *network, float rate) {
    long known = network->remembered < MEMORY ? network->remembered : MEMORY;
    for (int i = 0; i < BATCH; i++) backward(network, &network->memory[below(known)]);
    float *weights = (float *)&network->weights, *average = (float *)&network->average;
    float *gradient = (float *)&network->gradient, *momentum = (float *)&network->momentum;
    float *variance = (float *)&network->variance;
    network->updates++;
    rate *= sqrtf(1 - powf(0.999f, network->updates));
    /* The weights that ship are an average over about the last thirtieth of the run. */
    float blend = 30.0f / (30 + network->updates);
    for (int i = 0; i < PARAMETERS; i++) {
        momentum[i] += 0.1f * (gradient[i] - momentum[i]);
        variance[i] += 0.001f * (gradient[i] * gradient[i] - variance[i]);
        weights[i] -= rate * (momentum[i] / sqrtf(variance[i] + 1e-8f) + 0.01f * weights[i]);
        average[i] += blend * (weights[i] - average[i]);
        gradient[i] = 0;
    }
}

/* Each example is learnt from about eight times. */
static void remember(Network *network, const Example *example, float rate) {
    network->memory[network->remembered++ % MEMORY] = *example;
    if (network->remembered % (BATCH / 8) == 0 && network->remembered > 4 * BATCH)
        update(network, rate);
}
