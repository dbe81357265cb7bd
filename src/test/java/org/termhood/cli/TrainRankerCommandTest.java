package org.termhood.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.termhood.Samples;
import org.termhood.language.Language;
import org.termhood.learned.RankerFile;

class TrainRankerCommandTest {
  @TempDir Path dir;

  private Path set(String name, String document, String gold) throws IOException {
    List<String> lines = Files.readAllLines(Samples.CHINESE.resolve(document));
    Samples.write(
        dir.resolve("sets/" + name + "/docs/1.txt"), String.join("\n", lines.subList(0, 4)));
    Samples.write(
        dir.resolve("sets/" + name + "/docs/2.txt"),
        String.join("\n", lines.subList(4, lines.size())));
    return Samples.write(dir.resolve("sets/" + name + "/gold.txt"), gold.replace(' ', '\n'))
        .getParent();
  }

  private Path battery() throws IOException {
    return set(
        "battery",
        "battery.txt",
        "锂离子电池 正极材料 负极材料 电解液 隔膜 石墨负极 磷酸铁锂 能量密度 循环寿命 锂枝晶 热失控 内部短路 硅基负极 固态电池 固态电解质 体积膨胀 容量衰减");
  }

  @Test
  void aModelOfTheUsersOwnIsRepeatableAndCarriesOver() throws IOException {
    Path model = dir.resolve("own.ranker");
    assertThat(Run.of("train-ranker", battery(), "--out", model, "--threads", 1).exit()).isZero();
    assertThat(
            Run.of("train-ranker", battery(), "--out", dir.resolve("again.ranker"), "--threads", 3)
                .exit())
        .isZero();
    assertThat(model).hasSameBinaryContentAs(dir.resolve("again.ranker"));
    Path unseen = Samples.CHINESE.resolve("management.txt");
    Run own = Run.of("extract", unseen, "--ranker-model", model, "--top", 30);
    assertThat(own.column("term")).contains("电池管理系统", "等效电路模型");
    assertThat(own.out()).isNotEqualTo(Run.of("extract", unseen, "--top", 30).out());
  }

  @Test
  void aTruncatedOrNewerModelIsRefused() throws IOException {
    ByteArrayOutputStream saved = new ByteArrayOutputStream();
    RankerFile.write(RankerFile.bundled(Language.CHINESE), saved);
    byte[] bytes = saved.toByteArray();
    Path file = Files.write(dir.resolve("bad.ranker"), Arrays.copyOf(bytes, bytes.length - 3));
    assertThatThrownBy(() -> RankerFile.read(file))
        .hasMessageContainingAll("bad.ranker", "cut short");
    bytes["Termhood ranker\n".length() + 3] = 99;
    Files.write(file, bytes);
    assertThatThrownBy(() -> RankerFile.read(file)).hasMessageContainingAll("bad.ranker", "newer");
  }

  @Test
  void compareScoresEachSetByEveryMethod() throws IOException {
    battery();
    set(
        "management",
        "management.txt",
        "电池管理系统 动力电池 单体电压 荷电状态 健康状态 开路电压 等效电路模型 单体电池 欧姆内阻 极化电容 支持向量机 神经网络 液冷板 电池组 热失控 被动均衡 主动均衡 额定容量");
    Run paper = Run.of("compare", dir.resolve("sets"), "--paper");
    assertThat(paper.out())
        .as(paper.err())
        .contains("| battery | management |")
        .containsPattern("Stop words; hits \\| \\.00[1-9]");
    Run rankers = Run.of("compare", dir.resolve("sets"));
    assertThat(rankers.out())
        .as(rankers.err())
        .contains("nested, c-value", "Before review")
        .containsPattern("\\*\\*default\\*\\* \\| \\.01[0-9] / \\.[2-9]");
  }
}
