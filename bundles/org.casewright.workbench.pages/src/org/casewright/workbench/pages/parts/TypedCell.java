package org.casewright.workbench.pages.parts;

import java.util.Objects;
import org.casewright.workbench.kit.PendingInput;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.nebula.widgets.nattable.edit.editor.TextCellEditor;
import org.eclipse.nebula.widgets.nattable.selection.SelectionLayer.MoveDirectionEnum;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** The editor of a grid's cell, whose text also counts when the domain is saved. */
@NonNullByDefault({})
public class TypedCell extends TextCellEditor {
  public TypedCell() {
    super(true, true);
  }

  @Override
  protected Control activateCell(Composite parent, Object value) {
    String before = Objects.toString(layerCell.getDataValue(), "");
    Control control = super.activateCell(parent, value);
    PendingInput.watch(getEditorControl(), () -> before, () -> commit(MoveDirectionEnum.NONE));
    return control;
  }
}
