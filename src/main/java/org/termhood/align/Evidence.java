package org.termhood.align;

import java.util.List;
import org.termhood.glossary.Reason;

/** The reasons for a score, put into words only for the rows that someone will read. */
interface Evidence {
  List<Reason> reasons();
}
