package org.casewright.discovery.find.numbers;

/** Whether rules multiply the solution or add to it. Effects sum on either scale. */
enum Scale {
  FACTORS,
  AMOUNTS;

  double of(double solution) {
    return this == FACTORS ? Math.log(solution) : solution;
  }

  double apply(double solution, double effect) {
    return this == FACTORS ? solution * Math.exp(effect) : solution + effect;
  }
}
