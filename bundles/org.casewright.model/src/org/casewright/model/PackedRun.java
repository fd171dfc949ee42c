package org.casewright.model;

import java.io.IOException;
import java.util.AbstractList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.model.run.Itemset;
import org.casewright.model.run.MinedProperty;
import org.casewright.model.run.RunPackage;
import org.casewright.model.run.impl.RunImpl;
import org.eclipse.emf.common.util.EList;
import org.eclipse.emf.ecore.InternalEObject;
import org.eclipse.emf.ecore.util.DelegatingEcoreEList;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * A run that may have too many rows to hold an object for each item. Those beyond its contained
 * itemsets stay packed in a table, and each becomes an itemset when it is first asked for.
 */
@NonNullByDefault({})
final class PackedRun extends RunImpl {
  private EList<Itemset> contained;
  private ItemsetTable table;

  /** Saves the run. */
  interface Saving {
    void run() throws IOException;
  }

  /**
   * @param all starts with the contained rows
   */
  void present(ItemsetTable all) {
    getPackedItemsets().clear();
    ToModel.addItemsets(this, all);
    if (all.size() > getItemsets().size()) {
      table = all;
      contained = itemsets;
      itemsets =
          new DelegatingEcoreEList.UnmodifiableEList<>(
              this, RunPackage.Literals.RUN__ITEMSETS, new LazyItemsets());
    }
  }

  /** Has the form of its file meanwhile. */
  void whilePacked(Saving saving) throws IOException {
    EList<Itemset> all = getItemsets();
    if (table != null) {
      itemsets = contained;
      getPackedItemsets().addAll(PackedItemsets.pack(table, contained.size()));
    }
    try {
      saving.run();
    } finally {
      getPackedItemsets().clear();
      itemsets = all;
    }
  }

  private final class LazyItemsets extends AbstractList<Itemset> {
    private final List<MinedProperty> properties = FromModel.properties(PackedRun.this);
    private final Itemset[] made = contained.toArray(new Itemset[table.size()]);
    private final Map<Object, Integer> rows = new IdentityHashMap<>();

    @Override
    public Itemset get(int row) {
      if (made[row] == null) {
        made[row] = ToModel.itemset(table, row, properties);
        ((InternalEObject) made[row])
            .eInverseAdd(
                PackedRun.this, EOPPOSITE_FEATURE_BASE - RunPackage.RUN__ITEMSETS, null, null);
        rows.put(made[row], row);
      }
      return made[row];
    }

    @Override
    public int indexOf(Object itemset) {
      return rows.containsKey(itemset) ? rows.get(itemset) : contained.indexOf(itemset);
    }

    @Override
    public boolean contains(Object itemset) {
      return indexOf(itemset) >= 0;
    }

    @Override
    public int size() {
      return made.length;
    }
  }
}
