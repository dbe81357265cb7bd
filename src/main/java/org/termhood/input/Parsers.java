package org.termhood.input;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.apache.tika.exception.EncryptedDocumentException;
import org.apache.tika.exception.TikaException;
import org.apache.tika.extractor.EmbeddedDocumentExtractor;
import org.apache.tika.io.TikaInputStream;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.metadata.TikaCoreProperties;
import org.apache.tika.parser.ParseContext;
import org.apache.tika.parser.Parser;
import org.apache.tika.parser.microsoft.OfficeParser;
import org.apache.tika.parser.microsoft.OfficeParserConfig;
import org.apache.tika.parser.microsoft.ooxml.OOXMLParser;
import org.apache.tika.parser.microsoft.rtf.RTFParser;
import org.apache.tika.parser.pages.PagesConfig;
import org.apache.tika.parser.pages.TextPolicy;
import org.apache.tika.parser.pdf.PDFParser;
import org.apache.tika.parser.pdf.PDFParserConfig;
import org.termhood.text.InputException;
import org.xml.sax.ContentHandler;
import org.xml.sax.SAXException;

/** Tika's parsers for the binary formats, set to give a document's own text and nothing else. */
final class Parsers {
  private static final int PDF_TAIL = 4096;

  private Parsers() {}

  /** Sends the file to the handler as XHTML. */
  static void parse(String name, Format format, byte[] bytes, ContentHandler handler) {
    ParseContext context = new ParseContext();
    context.set(EmbeddedDocumentExtractor.class, new NoAttachments());
    try (TikaInputStream in = TikaInputStream.get(bytes)) {
      Metadata metadata = new Metadata();
      parser(name, format, bytes).parse(in, handler, metadata, context);
      // Tika only notes a part whose XML breaks off, and gives the text up to there.
      for (String warning : metadata.getValues(TikaCoreProperties.TIKA_META_EXCEPTION_WARNING)) {
        if (format == Format.OFFICE && warning.contains("SAXParseException")) {
          throw new IOException("its XML is not well-formed");
        }
      }
    } catch (EncryptedDocumentException e) {
      throw new InputException(name + ": encrypted; save a copy without the password");
    } catch (IOException | SAXException | TikaException | RuntimeException e) {
      String kind = format == Format.PDF ? "a PDF" : "an Office document";
      throw Faults.of(name, "truncated, damaged or not " + kind, e);
    } catch (StackOverflowError e) {
      throw Limits.tooDeep(name);
    }
  }

  private static Parser parser(String name, Format format, byte[] bytes) throws IOException {
    return switch (format) {
      case PDF -> {
        checkWhole(name, bytes);
        Limits.checkPdfExpansion(name, bytes);
        yield pdf();
      }
      case OFFICE -> {
        Limits.checkExpansion(name, bytes);
        yield new OOXMLParser(office());
      }
      case OLD_OFFICE -> new OfficeParser(office());
      case RTF -> new RTFParser();
      default -> throw new IllegalArgumentException(format + " is a text format");
    };
  }

  /** The parser would quietly give what is left of a PDF whose download broke off. */
  private static void checkWhole(String name, byte[] pdf) {
    int from = Math.max(0, pdf.length - PDF_TAIL);
    if (!new String(pdf, from, pdf.length - from, StandardCharsets.ISO_8859_1).contains("%%EOF")) {
      throw new InputException(name + ": truncated; the end of the PDF is missing");
    }
  }

  private static Parser pdf() {
    PagesConfig pages = new PagesConfig();
    pages.setText(TextPolicy.EXTRACT);
    PDFParserConfig config = new PDFParserConfig();
    config.setPages(pages);
    config.setExtractAnnotationText(false);
    config.setExtractBookmarksText(false);
    config.setExtractAcroFormContent(false);
    // Some writers make text bold by printing it twice.
    config.setSuppressDuplicateOverlappingText(true);
    return new PDFParser(config);
  }

  private static OfficeParserConfig office() {
    OfficeParserConfig config = new OfficeParserConfig();
    config.setIncludeHeadersAndFooters(false);
    config.setIncludeSlideMasterContent(false);
    config.setIncludeGlossary(false);
    config.setConcatenatePhoneticRuns(false);

    return config;
  }

  private static final class NoAttachments implements EmbeddedDocumentExtractor {
    @Override
    public boolean shouldParseEmbedded(Metadata metadata, ParseContext context) {
      return false;
    }

    @Override
    public void parseEmbedded(
        TikaInputStream in,
        ContentHandler handler,
        Metadata metadata,
        ParseContext context,
        boolean html) {}
  }
}
