package org.termhood.uima;

/** The names of DKPro Core's types, for capability annotations. */
public final class DkproTypes {
  private static final String API = "de.tudarmstadt.ukp.dkpro.core.api.";

  public static final String METADATA = API + "metadata.type.DocumentMetaData";
  public static final String SENTENCE = API + "segmentation.type.Sentence";
  public static final String TOKEN = API + "segmentation.type.Token";
  public static final String LEMMA = API + "segmentation.type.Lemma";
  public static final String POS = API + "lexmorph.type.pos.POS";

  private DkproTypes() {}
}
