package org.termhood.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.termhood.input.Samples.paragraph;
import static org.termhood.input.Samples.text;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.DeflaterOutputStream;
import org.apache.poi.poifs.crypt.EncryptionInfo;
import org.apache.poi.poifs.crypt.EncryptionMode;
import org.apache.poi.poifs.crypt.Encryptor;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.termhood.text.InputException;

class DocumentTest {
  private static void assertRefused(String name, byte[] bytes, String cause) {
    assertThatThrownBy(() -> text(name, bytes))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith(name + ":")
        .hasMessageContaining(cause)
        .hasMessageNotContaining("\n");
  }

  @Test
  void aWebPageGivesItsProseAndNothingElse() {
    String page =
        """
        <!DOCTYPE html><html><head><title>Site</title><style>p { color: red }</style></head>
        <body><nav><a href="/">Home</a></nav><script>var hidden = 1;</script><!-- a remark -->
        <h1>变桨<b>控制</b></h1><p>双馈异步
           发电机 and the rotor
        blade &amp; hub<br>call <code>set_pitch()</code> twice</p><pre>int main()</pre>
        <div hidden>folded</div><table><tr><td>齿轮<td>箱体</table><ruby>轮毂<rt>lungu</rt></ruby>罩""";
    assertThat(text("stdin", page.getBytes(Charset.forName("GB18030"))).lines())
        .containsExactly(
            "变桨控制", "双馈异步发电机 and the rotor blade & hub", "call … twice", "齿轮", "箱体", "轮毂罩");
  }

  @Test
  void markdownGivesItsProseAndNothingElse() {
    String markdown =
        """
        ---
        layout: page
        ---
        # Pitch *control*

        The [rotor](https://example.org/rotor) holds a very long **wind
        turbine** blade, set by `set_pitch()` to $\\alpha_i$ for $5 or $6. ![logo](a.png)

        ```java
        int bladeCount;
        ```

            indented code

        - yaw drive
        - pitch motor

        | part | 名称 |
        | --- | --- |
        | hub | <span class="x">轮毂</span> |
        """;
    assertThat(text("a.md", markdown).lines().map(String::strip).filter(line -> !line.isEmpty()))
        .containsExactly(
            "Pitch control",
            "The rotor holds a very long wind turbine blade, set by … to … for $5 or $6.",
            "yaw drive",
            "pitch motor",
            "part",
            "名称",
            "hub",
            "轮毂");
  }

  @Test
  void aWordDocumentGivesWholeParagraphsWithoutDeletionsOrCode() throws IOException {
    String body =
        "<w:p><w:r><w:t>变桨</w:t></w:r><w:del><w:r><w:delText>旧的</w:delText></w:r></w:del>"
            + "<w:ins><w:r><w:rPr><w:b/></w:rPr><w:t>控制</w:t></w:r></w:ins><w:r><w:tab/><w:t>页码</w:t></w:r></w:p>"
            + "<w:p><w:pPr><w:pStyle w:val='SourceCode'/></w:pPr><w:r><w:t>int main</w:t></w:r></w:p>"
            + "<w:tbl><w:tr><w:tc>"
            + paragraph("齿轮")
            + "</w:tc><w:tc>"
            + paragraph("箱体")
            + "</w:tc></w:tr></w:tbl>";
    assertThat(text("a.docx", Samples.docx(body)).split("[\t\n]+"))
        .containsExactly("变桨控制", "页码", "齿轮", "箱体");
  }

  @Test
  void aTermThatAPdfBreaksAcrossPagesIsWholeWithoutTheRunningHead() throws IOException {
    byte[] pdf =
        Samples.pdf(
            List.of(
                List.of(
                    "风电技术手册", "概述", "风力发电机组由叶片、轮毂和齿轮箱组成，其中变", "桨控制系统调节迎风角度，电能则来自双馈异步发", "- 1 -"),
                List.of("风电技术手册", "电机的定子绕组。", "维护", "- 2 -")));
    assertThat(text("a.pdf", pdf).lines())
        .containsExactly("概述", "风力发电机组由叶片、轮毂和齿轮箱组成，其中变桨控制系统调节迎风角度，电能则来自双馈异步发电机的定子绕组。", "维护");
  }

  @Test
  void radicalsAndLetterSpacingInAPdfBecomePlainText() {
    assertThat(PdfPages.join("\u2EDB\u2F12发电\n变 桨 控 制 系 统\n第一章 总则和范围\f"))
        .isEqualTo("风力发电\n变桨控制系统\n第一章 总则和范围\n");
  }

  @Test
  void anUnreadablePdfIsNamedWithItsCause() throws IOException {
    byte[] pdf = Samples.pdf(List.of(List.of("风力发电")));
    assertRefused("scan.pdf", Samples.pdf(List.of(List.of())), "needs OCR");
    assertRefused("locked.pdf", Samples.encrypted(pdf, "secret"), "encrypted");
    assertRefused("cut.pdf", Arrays.copyOf(pdf, pdf.length / 2), "truncated");
    assertRefused("junk.pdf", "%PDF-1.4 nothing %%EOF".getBytes(UTF_8), "damaged");
    assertRefused("page.pdf", "<html>Please log in</html>".getBytes(UTF_8), "not a PDF");
    assertThat(text("no-copying.pdf", Samples.encrypted(pdf, ""))).isEqualTo("风力发电");
  }

  @Test
  void anUnreadableWordDocumentIsNamedWithItsCause() throws Exception {
    byte[] docx = Samples.docx(paragraph("风力发电"));
    assertRefused("cut.docx", Arrays.copyOf(docx, docx.length / 2), "truncated");
    assertRefused("empty.docx", new byte[0], "empty");
    assertRefused("broken.docx", Samples.docx(paragraph("风力") + "<w:p>"), "damaged");
    assertRefused("a.zip", Samples.zip(Map.of("a.txt", "text")), "not an Office document");
    try (POIFSFileSystem container = new POIFSFileSystem()) {
      Encryptor encryptor = new EncryptionInfo(EncryptionMode.standard).getEncryptor();
      encryptor.confirmPassword("secret");
      try (OutputStream out = encryptor.getDataStream(container)) {
        out.write(docx);
      }
      ByteArrayOutputStream locked = new ByteArrayOutputStream();
      container.writeFilesystem(locked);
      assertRefused("locked.docx", locked.toByteArray(), "encrypted");
    }
  }

  @Test
  void anArchiveIsRefusedByTheSizeItDeclaresAndHeldToIt() throws IOException {
    assertRefused("a.docx", declaring(2_000_000_000), "limit of 1 GB");
    assertRefused("a.docx", declaring(10), "larger than the archive says");
  }

  @Test
  void aPdfIsRefusedByWhatItUnpacksTo() throws IOException {
    ByteArrayOutputStream stream = new ByteArrayOutputStream();
    try (OutputStream out = new DeflaterOutputStream(stream)) {
      out.write(new byte[4 << 20]);
    }
    String object =
        "1 0 obj<</Filter/FlateDecode>>stream\n"
            + stream.toString(StandardCharsets.ISO_8859_1)
            + "\nendstream endobj\n";
    assertRefused(
        "a.pdf",
        ("%PDF-1.4\n" + object.repeat(260) + "%%EOF").getBytes(StandardCharsets.ISO_8859_1),
        "limit of 1 GB");
  }

  private static byte[] declaring(int size) throws IOException {
    byte[] zip = Samples.zip(Map.of("word/document.xml", "x".repeat(1000)));
    int directory = new String(zip, StandardCharsets.ISO_8859_1).indexOf("PK\1\2");
    return ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN).putInt(directory + 24, size).array();
  }

  @Test
  void nestingPastTheLimitIsRefused() throws IOException {
    assertThat(text("a.html", "<div>".repeat(400) + "叶片").strip()).isEqualTo("叶片");
    assertRefused("a.html", ("<div>".repeat(20_000) + "叶片").getBytes(UTF_8), "nested deeper");
    assertRefused("a.xmi", ("<xmi>" + "<a>".repeat(20_000)).getBytes(UTF_8), "nested deeper");
    String tables =
        "<w:tbl><w:tr><w:tc>".repeat(300) + paragraph("叶片") + "</w:tc></w:tr></w:tbl>".repeat(300);
    assertRefused("a.docx", Samples.docx(tables), "nested deeper");
  }

  @Test
  void aMarkdownTableOfOverAMillionCellsIsRefused() {
    String table = "|a".repeat(1100) + "\n" + "|-".repeat(1100) + "\n" + "x\n".repeat(1000);
    assertRefused("a.md", table.getBytes(UTF_8), "limit");
  }

  @Test
  void aFileOverTheSizeLimitIsRefusedUnread() {
    InputStream huge =
        new ByteArrayInputStream("%PDF-1.7".getBytes(UTF_8)) {
          @Override
          public synchronized int available() {
            return 300 << 20;
          }
        };
    assertThatThrownBy(() -> Document.open("a.pdf", "", huge, null).next())
        .hasMessageContaining("limit of 256 MB");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"叶片在转动。\r\n", "叶片在转动，轮毂也是。", "The blades turn. ", "rotorblades ", "叶𠀀𠀀"})
  void aLongTextComesInPartsThatAreCutBetweenItsUnits(String unit) {
    String text = unit.repeat(600_000 / unit.length());
    List<Part> parts = Samples.parts("a.txt", text.getBytes(UTF_8));
    assertThat(parts).extracting(Part::id).containsExactly("a.txt", "a.txt.part-2", "a.txt.part-3");
    assertThat(String.join("", parts.stream().map(Part::content).toList()).equals(text)).isTrue();
    for (Part part : parts) {
      assertThat(part.content().length()).isLessThanOrEqualTo(TextParts.MAX_LENGTH);
      String end = part.content().substring(part.content().length() - 20).strip();
      assertThat(end).matches(unit.contains("𠀀") ? "(?s).*[叶𠀀]" : "(?s).*(。|\\.|rotorblades)");
    }
  }

  @Test
  void endlessTextIsStreamed() {
    InputStream endless =
        new InputStream() {
          @Override
          public int read() {
            return 'a';
          }
        };
    try (Document document = Document.open("a.txt", "", endless, null)) {
      assertThat(document.next().content()).hasSize(TextParts.MAX_LENGTH);
    }
  }

  @Test
  void whatXmlForbidsIsReplacedOneForOne() {
    assertThat(Document.legalInXml("a\0b\fc\uD800d\uFFFF😀\t\r\n")).isEqualTo("a b\nc d 😀\t\r\n");
  }
}
