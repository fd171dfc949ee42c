/** JSON and YAML, as CBRkit and data frames write cases and taxonomies. */
@NonNullByDefault
package org.casewright.tables.documents;

import org.eclipse.jdt.annotation.NonNullByDefault;
