package org.casewright.discovery.settings;

/** The nine steps from a case base to itemsets under review, in order. */
public enum Step {
  INPUT("Read the cases"),
  CASE_FILTER("Filter cases"),
  PROPERTIES("Form properties"),
  PROPERTY_FILTER("Filter properties"),
  PAIRS("Form pairs"),
  PAIR_FILTER("Filter pairs and items"),
  MINING("Mine"),
  ITEMSET_FILTER("Filter itemsets"),
  INTERPRETATION("Interpret");

  private final String title;

  Step(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }

  /** Whether this step and all before it give the same under both settings. */
  public boolean isAlike(MiningSettings first, MiningSettings second) {
    boolean own =
        switch (this) {
          case INPUT, PAIRS, INTERPRETATION -> true;
          case CASE_FILTER -> first.cases().equals(second.cases());
          case PROPERTIES -> first.cuts().equals(second.cuts());
          case PROPERTY_FILTER -> first.properties().equals(second.properties());
          case PAIR_FILTER -> first.pairs().equals(second.pairs());
          case MINING -> first.support().equals(second.support()) && first.keep() == second.keep();
          case ITEMSET_FILTER -> first.itemsets().equals(second.itemsets());
        };
    return own && (this == INPUT || values()[ordinal() - 1].isAlike(first, second));
  }
}
