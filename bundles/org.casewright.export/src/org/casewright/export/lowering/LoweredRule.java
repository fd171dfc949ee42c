package org.casewright.export.lowering;

import java.util.ArrayList;
import java.util.List;
import org.casewright.runtime.Progress;
import org.casewright.runtime.effects.Edit;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.firing.Clash;
import org.casewright.runtime.firing.RuleSet;
import org.casewright.runtime.regions.Footprint;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * A rule with all that takes logic worked out, so that firing it needs only look-ups.
 *
 * @param shifts its numeric changes
 * @param replaces the names of the rules that stand back when it fires
 * @param moreSpecificThan the names of the rules that it beats in a clash by its conditions
 */
public record LoweredRule(
    Rule rule,
    List<Edit> edits,
    List<Change> shifts,
    List<String> replaces,
    List<String> moreSpecificThan) {

  /** One for each rule of the set, in its order. */
  public static List<LoweredRule> of(RuleSet set, Progress progress) {
    Vocabulary vocabulary = set.vocabulary();
    List<Rule> rules = set.rules();
    Regions logic = new Regions(vocabulary);
    List<Footprint> prints = rules.stream().map(rule -> Footprint.of(rule, logic)).toList();
    List<List<Edit>> edits = rules.stream().map(rule -> Edit.of(rule, vocabulary)).toList();
    List<LoweredRule> lowered = new ArrayList<>();
    progress.begin("Lowering the rules", rules.size());
    for (int one = 0; one < rules.size(); one++) {
      progress.checkCancelled();
      Rule rule = rules.get(one);
      List<String> beaten = new ArrayList<>();
      for (int other = 0; other < rules.size(); other++) {
        if (clash(edits.get(one), edits.get(other), vocabulary.taxonomy())) {
          Clash clash =
              Clash.between("", rule, prints.get(one), rules.get(other), prints.get(other));
          if (clash.ground() == Clash.Ground.SPECIFICITY && clash.first() == rule) {
            beaten.add(clash.second().name());
          }
        }
      }
      lowered.add(
          new LoweredRule(
              rule,
              edits.get(one),
              rule.changes().stream().filter(Shift::isNumeric).toList(),
              set.replacedBy(rule).stream().map(Rule::name).toList(),
              beaten));
      progress.advance(1);
    }
    return lowered;
  }

  public String name() {
    return rule.name();
  }

  public List<Condition> conditions(Subject subject) {
    return rule.conditions().stream().filter(one -> one.subject() == subject).toList();
  }

  private static boolean clash(List<Edit> ours, List<Edit> theirs, Taxonomy taxonomy) {
    for (Edit edit : ours) {
      for (Edit rival : theirs) {
        if (edit.clashesWith(rival, taxonomy)) {
          return true;
        }
      }
    }
    return false;
  }
}
