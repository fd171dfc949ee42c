package org.casewright.workbench.review;

import java.util.List;
import java.util.stream.IntStream;
import org.casewright.model.Review;
import org.casewright.model.run.Itemset;
import org.casewright.workbench.session.ReviewSession;
import org.eclipse.emf.edit.provider.IItemPropertyDescriptor;
import org.eclipse.emf.edit.provider.IItemPropertySource;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.views.properties.IPropertyDescriptor;
import org.eclipse.ui.views.properties.IPropertySource;
import org.eclipse.ui.views.properties.PropertyDescriptor;
import org.eclipse.ui.views.properties.TextPropertyDescriptor;

/** Hands the Properties view what an itemset's item provider tells of it. */
@NonNullByDefault({})
final class ItemsetProperties implements IPropertySource {
  private final ReviewSession session;
  private final Itemset itemset;
  private final List<IItemPropertyDescriptor> properties;

  ItemsetProperties(ReviewSession session, int row) {
    this.session = session;
    Review review = session.review().orElseThrow();
    itemset = review.itemset(row);
    properties =
        ((IItemPropertySource)
                review.domain().getAdapterFactory().adapt(itemset, IItemPropertySource.class))
            .getPropertyDescriptors(itemset);
  }

  @Override
  public Object getEditableValue() {
    return itemset;
  }

  @Override
  public IPropertyDescriptor[] getPropertyDescriptors() {
    return IntStream.range(0, properties.size())
        .mapToObj(this::descriptor)
        .toArray(IPropertyDescriptor[]::new);
  }

  private IPropertyDescriptor descriptor(int id) {
    IItemPropertyDescriptor property = properties.get(id);
    String name = property.getDisplayName(itemset);
    PropertyDescriptor descriptor =
        property.canSetProperty(itemset)
            ? new TextPropertyDescriptor(id, name)
            : new PropertyDescriptor(id, name);
    descriptor.setCategory(property.getCategory(itemset));
    return descriptor;
  }

  @Override
  public Object getPropertyValue(Object id) {
    IItemPropertyDescriptor property = properties.get((Integer) id);
    return property.getLabelProvider(itemset).getText(property.getPropertyValue(itemset));
  }

  /** The item provider makes it a command of the review's editing domain. */
  @Override
  public void setPropertyValue(Object id, Object value) {
    if (!session.isFrozen() && !value.equals(getPropertyValue(id))) {
      properties.get((Integer) id).setPropertyValue(itemset, value);
    }
  }

  @Override
  public boolean isPropertySet(Object id) {
    return false;
  }

  @Override
  public void resetPropertyValue(Object id) {
    // No property has a default to go back to.
  }
}
