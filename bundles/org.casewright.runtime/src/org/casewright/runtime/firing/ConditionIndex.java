package org.casewright.runtime.firing;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Matcher;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/** The conditions of many rules on one subject, sorted so that each distinct one is tested once. */
final class ConditionIndex {
  private final Matcher matcher;
  private final Map<String, Mesh> meshes = new LinkedHashMap<>();

  /** One attribute's constraints, each with the rules that have it. */
  private record Mesh(
      Attribute attribute,
      Map<Constraint, BitSet> rules,
      BitSet needingValue,
      Map<Value, BitSet> failing) {}

  ConditionIndex(Vocabulary vocabulary, List<Rule> rules, Subject subject) {
    matcher = new Matcher(vocabulary);
    for (int index = 0; index < rules.size(); index++) {
      for (Condition condition : rules.get(index).conditions()) {
        if (condition.subject() == subject) {
          Mesh mesh =
              meshes.computeIfAbsent(
                  condition.attribute(),
                  name ->
                      new Mesh(
                          vocabulary.attribute(name),
                          new LinkedHashMap<>(),
                          new BitSet(),
                          new ConcurrentHashMap<>()));
          mesh.rules()
              .computeIfAbsent(condition.constraint(), constraint -> new BitSet())
              .set(index);
          if (!(condition.constraint() instanceof Constraint.Unstated)) {
            mesh.needingValue().set(index);
          }
        }
      }
    }
  }

  /** Clears the rules that have a condition which the description fails. */
  void sift(Description description, BitSet rules) {
    for (Mesh mesh : meshes.values()) {
      Optional<Value> value = description.get(mesh.attribute().name());
      if (value.isEmpty()) {
        rules.andNot(mesh.needingValue());
      } else if (value.get() instanceof Symbols && !mesh.attribute().hasMembers()) {
        // Only single symbols are few enough to remember.
        rules.andNot(mesh.failing().computeIfAbsent(value.get(), fresh -> failing(mesh, fresh)));
      } else {
        rules.andNot(failing(mesh, value.get()));
      }
    }
  }

  private BitSet failing(Mesh mesh, Value value) {
    BitSet failing = new BitSet();
    for (Map.Entry<Constraint, BitSet> entry : mesh.rules().entrySet()) {
      if (!matcher.holds(mesh.attribute(), entry.getKey(), value)) {
        failing.or(entry.getValue());
      }
    }
    return failing;
  }
}
