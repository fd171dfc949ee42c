package org.casewright.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.casewright.discovery.itemsets.ItemsetScore;
import org.casewright.model.run.FeatureSide;
import org.casewright.model.run.Item;
import org.casewright.model.run.Itemset;
import org.casewright.model.run.RuleLink;
import org.casewright.model.run.Run;
import org.casewright.model.run.RunPackage;
import org.casewright.model.run.Signature;
import org.casewright.model.run.Verdict;
import org.casewright.runtime.Numbers;
import org.eclipse.emf.common.command.AbstractCommand;
import org.eclipse.emf.common.command.Command;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.InternalEList;
import org.eclipse.emf.edit.domain.EditingDomain;
import org.eclipse.emf.edit.provider.IItemPropertyDescriptor;
import org.eclipse.emf.edit.provider.ItemPropertyDescriptor;
import org.eclipse.emf.edit.provider.ItemPropertyDescriptorDecorator;
import org.eclipse.emf.edit.provider.ReflectiveItemProvider;
import org.eclipse.emf.edit.provider.ReflectiveItemProviderAdapterFactory;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * The item providers of a run under review: the labels and properties of its objects, and the
 * commands that change them. Only the analyst's own reason is edited as a property.
 */
@NonNullByDefault({})
final class RunItemProviders extends ReflectiveItemProviderAdapterFactory {
  private static final String FIGURES = "Figures";
  private static final String VERDICT = "Verdict";

  private final IntFunction<List<Verdict>> verdictsByRow;

  RunItemProviders(IntFunction<List<Verdict>> verdictsByRow) {
    this.verdictsByRow = verdictsByRow;
    reflectiveItemProviderAdapter = new RunItemProvider();
  }

  private final class RunItemProvider extends ReflectiveItemProvider {
    RunItemProvider() {
      super(RunItemProviders.this);
    }

    @Override
    public String getText(Object object) {
      if (object instanceof Itemset itemset) {
        return itemset.getSentence();
      }
      if (object instanceof Item item) {
        return item.getProperty().getLabel();
      }
      return object instanceof RuleLink rule
          ? rule.getName() + " in " + rule.getPath()
          : super.getText(object);
    }

    @Override
    public List<IItemPropertyDescriptor> getPropertyDescriptors(Object object) {
      if (object instanceof Itemset itemset) {
        return ofItemset(itemset);
      }
      return object instanceof Verdict verdict ? ofVerdict(verdict) : List.of();
    }

    /** With its items and its verdicts. */
    private List<IItemPropertyDescriptor> ofItemset(Itemset itemset) {
      Run run = (Run) itemset.eContainer();
      int row = run.getItemsets().indexOf(itemset);
      ItemsetScore score = FromModel.score(itemset);
      List<IItemPropertyDescriptor> all = new ArrayList<>();
      all.add(shown(FIGURES, "Row", Numbers.grouped(row + 1)));
      if (itemset.getFoundRule() == null) {
        all.add(
            shown(
                FIGURES, "Support", Numbers.percent((double) itemset.getPairs() / run.getPairs())));
        all.add(stored(FIGURES, "Pairs", RunPackage.Literals.ITEMSET__PAIRS));
      }
      all.add(stored(FIGURES, "Near pairs", RunPackage.Literals.ITEMSET__FIRED));
      all.add(stored(FIGURES, "Confirmed", RunPackage.Literals.ITEMSET__CONFIRMED));
      if (score.fired() > 0) {
        all.add(shown(FIGURES, "Confidence", Numbers.percent(score.confidence())));
        all.add(shown(FIGURES, "Lift", Numbers.exact(Numbers.round(score.lift(), 3))));
      }
      // A found rule's items are only what some of its confirming pairs have in common.
      String scope = itemset.getFoundRule() == null ? "" : " of some pairs";
      for (Item item : itemset.getItems()) {
        boolean isProblem = item.getProperty().getFeature().getSide() == FeatureSide.PROBLEM;
        all.add(
            shown(
                (isProblem ? "Problem" : "Solution") + scope,
                getText(item),
                item.getMark().getLiteral() + (item.isImplied() ? ", implied" : "")));
      }
      for (Verdict verdict : verdictsByRow.apply(row)) {
        ofVerdict(verdict)
            .forEach(one -> all.add(new ItemPropertyDescriptorDecorator(verdict, one)));
      }
      return all;
    }

    private List<IItemPropertyDescriptor> ofVerdict(Verdict verdict) {
      Signature signature = verdict.getSignature();
      if (signature != null) {
        String category = VERDICT + " of " + signature.getReviewer();
        return List.of(
            shown(category, "Decision", verdict.getDecision().getLiteral()),
            shown(category, "Remark", verdict.getReason()),
            shown(category, "Time", signature.getTime()));
      }
      List<IItemPropertyDescriptor> all = new ArrayList<>();
      all.add(stored(VERDICT, "Decision", RunPackage.Literals.VERDICT__DECISION));
      all.add(stored(VERDICT, "Reason", RunPackage.Literals.VERDICT__REASON));
      if (verdict.getRule() != null) {
        all.add(stored(VERDICT, "Rule", RunPackage.Literals.VERDICT__RULE));
      }
      return all;
    }

    private IItemPropertyDescriptor stored(
        String category, String name, EStructuralFeature feature) {
      return new ItemPropertyDescriptor(
          adapterFactory,
          name,
          name,
          feature,
          feature == RunPackage.Literals.VERDICT__REASON,
          category);
    }

    /** A value that no single feature holds. */
    private IItemPropertyDescriptor shown(String category, String name, String value) {
      return new ItemPropertyDescriptor(
          adapterFactory, name, name, RunPackage.Literals.ITEMSET__SENTENCE, false, category) {
        @Override
        protected Object getValue(EObject object, EStructuralFeature ignored) {
          return value;
        }
      };
    }

    @Override
    protected Command createSetCommand(
        EditingDomain domain, EObject owner, EStructuralFeature feature, Object value, int index) {
      return feature == RunPackage.Literals.RUN__VERDICTS && value instanceof List<?> verdicts
          ? new ReplaceVerdicts((Run) owner, verdicts.stream().map(Verdict.class::cast).toList())
          : super.createSetCommand(domain, owner, feature, value, index);
    }
  }

  /** The stock commands take quadratic time, and one theme can have a hundred thousand rows. */
  private static final class ReplaceVerdicts extends AbstractCommand {
    private final Run run;
    private final List<Verdict> before;
    private final List<Verdict> after;

    ReplaceVerdicts(Run run, List<Verdict> after) {
      this.run = run;
      this.after = after;
      before = List.copyOf(run.getVerdicts());
    }

    @Override
    protected boolean prepare() {
      return before.size() != after.size()
          || !VerdictFile.lines(before).equals(VerdictFile.lines(after));
    }

    @Override
    public void execute() {
      hold(after);
    }

    @Override
    public void undo() {
      hold(before);
    }

    @Override
    public void redo() {
      execute();
    }

    private void hold(List<Verdict> verdicts) {
      run.getVerdicts().clear();
      ((InternalEList<Verdict>) run.getVerdicts()).addAllUnique(verdicts);
    }
  }
}
