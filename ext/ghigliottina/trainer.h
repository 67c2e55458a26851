/* Fits the weights of the model `learned` to solved games. */
#ifndef LUDOLEX_GHIGLIOTTINA_TRAINER_H
#define LUDOLEX_GHIGLIOTTINA_TRAINER_H

#include "base/monitor.h"
#include "ghigliottina/network.h"

typedef struct {
    Lineup lineup;
    int solution; /* its number among all answers, or -1 */
} Lesson;

typedef VECTOR(Lesson) Lessons;

/* Maximises the likelihood of the solutions under an L2 penalty, by Adam on shuffled batches. The
 * penalty draws the weights towards `prior`, or towards zero if that is NULL. The same lessons give
 * the same weights. It reorders the lessons and rescales their features. */
Weights weights_fit(Lessons lessons, const Weights *prior, const Monitor *monitor, Error *error);

#endif
