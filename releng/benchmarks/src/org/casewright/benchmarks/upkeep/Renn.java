package org.casewright.benchmarks.upkeep;

import es.ucm.fdi.gaia.jcolibri.cbrcore.Attribute;
import es.ucm.fdi.gaia.jcolibri.cbrcore.CBRCase;
import es.ucm.fdi.gaia.jcolibri.extensions.classification.ClassificationSolution;
import es.ucm.fdi.gaia.jcolibri.method.maintenance.algorithms.RENNNoiseReduction;
import es.ucm.fdi.gaia.jcolibri.method.reuse.classification.KNNClassificationConfig;
import es.ucm.fdi.gaia.jcolibri.method.reuse.classification.SimilarityWeightedVotingMethod;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.similarity.Compared;
import org.casewright.runtime.similarity.LinearScan;

/** jCOLIBRI's repeated edited nearest neighbour, under our default similarity. */
final class Renn {
  private static final int NEIGHBOURS = 3;

  /** A case as jCOLIBRI takes its parts: a bean with an identifier. */
  public static final class LabelledRow implements ClassificationSolution {
    private Integer row;
    private final String label;

    LabelledRow(int row, String label) {
      this.row = row;
      this.label = label;
    }

    public Integer getRow() {
      return row;
    }

    public void setRow(Integer row) {
      this.row = row;
    }

    @Override
    public Attribute getIdAttribute() {
      return new Attribute("row", LabelledRow.class);
    }

    @Override
    public Object getClassification() {
      return label;
    }
  }

  private Renn() {}

  /** The names of the cases that it would delete. */
  static Set<String> deletions(CaseBase cases) {
    LinearScan scan = new LinearScan(cases, Compared.STATED_BY_QUERY);
    double[][] similarities = new double[cases.size()][];
    List<CBRCase> beans = new ArrayList<>();
    for (int row = 0; row < cases.size(); row++) {
      similarities[row] = scan.similarities(cases.problem(row));
      LabelledRow part = new LabelledRow(row, cases.solution(row).describe(cases.vocabulary()));
      CBRCase bean = new CBRCase();
      bean.setDescription(part);
      bean.setSolution(part);
      beans.add(bean);
    }
    KNNClassificationConfig config = new KNNClassificationConfig();
    config.setK(NEIGHBOURS);
    config.setClassificationMethod(new SimilarityWeightedVotingMethod());
    config.setDescriptionSimFunction(
        (source, query, wholeCase, wholeQuery, settings) ->
            similarities[((LabelledRow) query).row][((LabelledRow) source).row]);
    return new RENNNoiseReduction()
        .retrieveCasesToDelete(beans, config).stream()
            .map(bean -> cases.id(((LabelledRow) bean.getDescription()).row))
            .collect(Collectors.toSet());
  }
}
