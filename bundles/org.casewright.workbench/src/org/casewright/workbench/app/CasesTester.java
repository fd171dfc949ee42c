package org.casewright.workbench.app;

import org.casewright.tables.Tables;
import org.casewright.workbench.domain.Sources;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.eclipse.core.expressions.PropertyTester;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Lets {@code plugin.xml} ask whether a selected file holds cases. */
@NonNullByDefault({})
public final class CasesTester extends PropertyTester {
  @Override
  public boolean test(Object receiver, String property, Object[] arguments, Object expected) {
    return WorkspaceFiles.pathOf(receiver)
        .filter(property.equals("isTable") ? Tables::isTable : Sources::holdsCases)
        .isPresent();
  }
}
