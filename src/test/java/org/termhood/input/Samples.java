package org.termhood.input;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Builds small files in each format, and reads them back. */
public final class Samples {
  private static final String OOXML = "http://schemas.openxmlformats.org/";

  private Samples() {}

  /** The parts of a file of this name and content. */
  static List<Part> parts(String name, byte[] bytes) {
    List<Part> parts = new ArrayList<>();
    try (Document document =
        Document.open(name, "test:" + name, new ByteArrayInputStream(bytes), null)) {
      for (Part part = document.next(); part != null; part = document.next()) {
        parts.add(part);
      }
    }
    return parts;
  }

  static String text(String name, byte[] bytes) {
    return parts(name, bytes).stream().map(Part::content).collect(Collectors.joining());
  }

  static String text(String name, String content) {
    return text(name, content.getBytes(UTF_8));
  }

  /** The paragraphs, each cut into lines of so many characters. */
  public static List<String> cut(List<String> paragraphs, int width) {
    List<String> lines = new ArrayList<>();
    for (String paragraph : paragraphs) {
      for (int at = 0; at < paragraph.length(); at += width) {
        lines.add(paragraph.substring(at, Math.min(paragraph.length(), at + width)));
      }
    }
    return lines;
  }

  /** A Word document with this XML as its body. */
  public static byte[] docx(String body) throws IOException {
    String word = " xmlns:w='" + OOXML + "wordprocessingml/2006/main'";
    String kind = "application/vnd.openxmlformats-officedocument.wordprocessingml.";
    return zip(
        Map.of(
            "[Content_Types].xml",
            "<Types xmlns='"
                + OOXML
                + "package/2006/content-types'>"
                + "<Default Extension='rels' ContentType='application/vnd.openxmlformats-package.relationships+xml'/>"
                + "<Override PartName='/word/styles.xml' ContentType='"
                + kind
                + "styles+xml'/>"
                + "<Override PartName='/word/document.xml' ContentType='"
                + kind
                + "document.main+xml'/></Types>",
            "_rels/.rels",
            relationship("officeDocument", "word/document.xml"),
            "word/_rels/document.xml.rels",
            relationship("styles", "styles.xml"),
            "word/styles.xml",
            "<w:styles"
                + word
                + "><w:style w:type='paragraph' w:styleId='SourceCode'><w:name w:val='Source Code'/></w:style></w:styles>",
            "word/document.xml",
            "<w:document" + word + "><w:body>" + body + "</w:body></w:document>"));
  }

  /** One paragraph of a Word document. */
  public static String paragraph(String text) {
    return "<w:p><w:r><w:t>" + text + "</w:t></w:r></w:p>";
  }

  private static String relationship(String type, String target) {
    return "<Relationships xmlns='%spackage/2006/relationships'><Relationship Id='r1' Type='%sofficeDocument/2006/relationships/%s' Target='%s'/></Relationships>"
        .formatted(OOXML, OOXML, type, target);
  }

  static byte[] zip(Map<String, String> entries) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, String> entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue().getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }

  /** A workbook with a sheet for each text, whose lines are rows with cells between bars. */
  static byte[] xlsx(String... sheets) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (Workbook book = new Workbook(bytes, "test", "1.0")) {
      for (int s = 0; s < sheets.length; s++) {
        Worksheet sheet = book.newWorksheet("Sheet" + s);
        List<String> rows = sheets[s].lines().toList();
        for (int row = 0; row < rows.size(); row++) {
          String[] cells = rows.get(row).split("\\|");
          for (int column = 0; column < cells.length; column++) {
            if (cells[column].matches("\\d+")) {
              sheet.value(row, column, Long.valueOf(cells[column]));
            } else if (!cells[column].isEmpty()) {
              sheet.value(row, column, cells[column]);
            }
          }
        }
      }
    }
    return bytes.toByteArray();
  }

  /** A PDF with these lines on its pages, in one of the Chinese fonts that need no embedding. */
  public static byte[] pdf(List<List<String>> pages) throws IOException {
    try (PDDocument pdf = new PDDocument()) {
      COSDictionary fonts = new COSDictionary();
      fonts.setItem("F", chineseFont());
      for (List<String> lines : pages) {
        StringBuilder content = new StringBuilder("BT /F 8 Tf 12 TL 20 760 Td\n");
        lines.forEach(
            line ->
                content.append(
                    "<" + HexFormat.of().formatHex(line.getBytes(UTF_16BE)) + "> Tj T*\n"));
        PDPage page = new PDPage();
        page.setResources(new PDResources());
        page.getResources().getCOSObject().setItem(COSName.FONT, fonts);
        page.setContents(
            new PDStream(pdf, new ByteArrayInputStream((content + "ET").getBytes(US_ASCII))));
        pdf.addPage(page);
      }
      return saved(pdf);
    }
  }

  static byte[] encrypted(byte[] plain, String password) throws IOException {
    try (PDDocument pdf = Loader.loadPDF(plain)) {
      pdf.protect(new StandardProtectionPolicy("owner", password, new AccessPermission()));
      return saved(pdf);
    }
  }

  private static byte[] saved(PDDocument pdf) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    pdf.save(bytes);
    return bytes.toByteArray();
  }

  private static COSDictionary chineseFont() {
    COSDictionary collection = new COSDictionary();
    collection.setString(COSName.REGISTRY, "Adobe");
    collection.setString(COSName.ORDERING, "GB1");
    collection.setInt(COSName.SUPPLEMENT, 4);
    COSDictionary glyphs = font("CIDFontType0");
    glyphs.setItem(COSName.CIDSYSTEMINFO, collection);
    COSDictionary font = font("Type0");
    font.setName(COSName.ENCODING, "UniGB-UCS2-H");
    font.setItem(COSName.DESCENDANT_FONTS, new COSArray(List.of(glyphs)));
    return font;
  }

  private static COSDictionary font(String subtype) {
    COSDictionary font = new COSDictionary();
    font.setItem(COSName.TYPE, COSName.FONT);
    font.setName(COSName.SUBTYPE, subtype);
    font.setName(COSName.BASE_FONT, "STSong-Light");
    return font;
  }
}
