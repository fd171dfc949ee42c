package org.casewright.workbench.review;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.casewright.model.Review;
import org.casewright.model.run.Item;
import org.casewright.model.run.Itemset;
import org.casewright.reports.ResultTable;
import org.casewright.runtime.Numbers;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.views.properties.IPropertyDescriptor;
import org.eclipse.ui.views.properties.IPropertySource;
import org.eclipse.ui.views.properties.PropertyDescriptor;

/** An itemset's EMF object for the Properties view. */
@NonNullByDefault({})
final class ItemsetProperties implements IPropertySource {
  private final Itemset itemset;
  private final List<IPropertyDescriptor> descriptors = new ArrayList<>();
  private final Map<Object, String> values = new HashMap<>();

  ItemsetProperties(Review review, int row) {
    itemset = review.itemset(row);
    add("Figures", "Rank", Numbers.grouped(itemset.getRank()));
    add("Figures", "Support", Numbers.percent(itemset.getSupport()));
    add("Figures", "Pairs", Numbers.grouped(itemset.getPairs()));
    add("Figures", "Near pairs", Numbers.grouped(itemset.getFired()));
    add("Figures", "Confirmed", Numbers.grouped(itemset.getConfirmed()));
    if (itemset.getFired() > 0) {
      add("Figures", "Confidence", Numbers.percent(itemset.getConfidence()));
      add("Figures", "Lift", ResultTable.show(itemset.getLift()));
    }
    for (Item item : itemset.getItems()) {
      add(
          item.getSide().equals("problem") ? "Problem" : "Solution",
          item.getProperty(),
          meaning(item.getMark()) + (item.isImplied() ? ", implied" : ""));
    }
    add("Verdict", "Decision", ReviewStatus.of(review, row).title());
    add("Verdict", "Reason", ReviewStatus.reasons(review, row));
  }

  private static String meaning(String mark) {
    return switch (mark) {
      case "-" -> "lost";
      case "+" -> "gained";
      default -> "kept";
    };
  }

  private void add(String category, String name, String value) {
    PropertyDescriptor descriptor = new PropertyDescriptor(descriptors.size(), name);
    descriptor.setCategory(category);
    descriptors.add(descriptor);
    values.put(descriptor.getId(), value);
  }

  @Override
  public Object getEditableValue() {
    return itemset;
  }

  @Override
  public IPropertyDescriptor[] getPropertyDescriptors() {
    return descriptors.toArray(IPropertyDescriptor[]::new);
  }

  @Override
  public Object getPropertyValue(Object id) {
    return values.get(id);
  }

  @Override
  public boolean isPropertySet(Object id) {
    return false;
  }

  @Override
  public void resetPropertyValue(Object id) {
    // Mined figures are not edited.
  }

  @Override
  public void setPropertyValue(Object id, Object value) {
    // Mined figures are not edited.
  }
}
