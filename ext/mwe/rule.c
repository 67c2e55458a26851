/* Each figure is one division of whole numbers, so a rule exactly on a limit is never rounded
 * past it. */
#include "mwe/rule.h"

#include <math.h>
#include <string.h>

#include "text/normalize.h"

double mwe_confidence(const MweRule *rule) {
    return (double)rule->count / rule->antecedent_count;
}

double mwe_lift(const MweRule *rule) {
    return (double)rule->count * rule->total /
           ((double)rule->antecedent_count * rule->consequent_count);
}

double mwe_score(const MweRule *rule) {
    return 100.0 * rule->count * rule->count / rule->antecedent_count;
}

static double x_log_x(double x) {
    return x > 0 ? x * log(x) : 0;
}

/* One consequent between two antecedents is counted twice, so a cell can fall below 0. */
double mwe_log_likelihood(const MweRule *rule) {
    double both = rule->count;
    double antecedent_only = rule->antecedent_count - both;
    double consequent_only = fmax(rule->consequent_count - both, 0);
    double neither = fmax(rule->total - both - antecedent_only - consequent_only, 0);
    double cells =
        x_log_x(both) + x_log_x(antecedent_only) + x_log_x(consequent_only) + x_log_x(neither);
    double margins = x_log_x(both + antecedent_only) + x_log_x(consequent_only + neither) +
                     x_log_x(both + consequent_only) + x_log_x(antecedent_only + neither);
    double all = x_log_x(both + antecedent_only + consequent_only + neither);
    return fmax(2 * (cells - margins + all), 0);
}

void mwe_phrase(const MweRule *rule, Buffer *phrase, Error *error) {
    const char *first = rule->antecedent_first ? rule->antecedent : rule->consequent;
    buffer_truncate(phrase, 0);
    buffer_add_text(phrase, first, error);
    buffer_add_text(phrase, text_is_elision(first, strlen(first)) ? "" : " ", error);
    buffer_add_text(phrase, rule->antecedent_first ? rule->consequent : rule->antecedent, error);
}
