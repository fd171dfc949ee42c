package org.casewright.workbench.pages.attributes;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.casewright.domain.Domain;
import org.casewright.domain.attributes.ConceptMatching;
import org.casewright.domain.attributes.DomainColumn;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.Progress;
import org.casewright.tables.ColumnRole;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Rows;

/** The list of a domain's columns. Those with values that the ontology lacks are marked. */
final class ColumnRows implements Rows {
  private final List<DomainColumn> all;
  private final BitSet partlyMatched;

  ColumnRows(Domain domain, Progress progress) {
    all = DomainColumn.allOf(domain, progress);
    partlyMatched =
        BitSets.where(
            all.size(),
            row ->
                all.get(row)
                    .own()
                    .filter(one -> ConceptMatching.isPartlyMatched(one, domain.stated()))
                    .isPresent());
  }

  List<DomainColumn> all() {
    return all;
  }

  @Override
  public List<String> columns() {
    return List.of("Column", "Role", "Type", "Weight");
  }

  @Override
  public int size() {
    return all.size();
  }

  @Override
  public Object cell(int row, int column) {
    DomainColumn one = all.get(row);
    return switch (column) {
      case 0 -> one.name();
      case 1 -> DomainColumn.ROLES.get(one.role().ordinal());
      case 2 -> one.typeName();
      default ->
          one.attribute()
              .filter(attribute -> one.role() == ColumnRole.PROBLEM)
              .<Object>map(attribute -> attribute.weight().orElse(attribute.usualWeight()))
              .orElse("");
    };
  }

  @Override
  public Optional<Icon> icon(int row) {
    return partlyMatched.get(row) ? Optional.of(Icon.WARNING) : Optional.empty();
  }
}
