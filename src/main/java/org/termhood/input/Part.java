package org.termhood.input;

import java.io.Serializable;

/**
 * A document, or one piece of a long one: what goes into one CAS.
 *
 * @param name the document's name, unique among the inputs and safe as a relative path
 * @param uri where the document came from
 * @param number the place of this part in the document, from 1
 * @param content the text, or the XMI of a document that is already annotated
 * @param xmi whether the content is XMI
 */
public record Part(String name, String uri, int number, String content, boolean xmi)
    implements Serializable {
  static final String SUFFIX = ".part-";

  /** A name that no other part of any input has. */
  public String id() {
    return number == 1 ? name : name + SUFFIX + number;
  }
}
