package org.termhood.memory;

import org.termhood.language.Language;

/**
 * The text of a unit in one language.
 *
 * @param code the language as the file states it; empty if it does not
 */
record Variant(String code, String text) {

  /** The stated language, or else the one that the script shows. */
  String language() {
    return code.isBlank() ? Language.detect(text).code() : code;
  }
}
