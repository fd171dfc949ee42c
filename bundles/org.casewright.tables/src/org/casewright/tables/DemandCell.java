package org.casewright.tables;

import java.util.List;
import org.casewright.runtime.Place;

/** The demands of the query in one row, as they are written. */
public record DemandCell(int row, Place place, List<String> texts) {}
