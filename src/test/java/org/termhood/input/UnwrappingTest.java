package org.termhood.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnwrappingTest {
  private static final List<String> CHINESE =
      List.of(
          "风力发电机组概述",
          "风力发电机组由叶片、轮毂、齿轮箱和双馈异步发电机组成，其中变桨控制系统负责调节叶片的迎风角度，偏航系统负责使机舱对准风向，二者都由SCADA系统监视。",
          "维护要求",
          "齿轮箱的润滑油每半年更换一次，更换前应当检查高速轴轴承的温度记录，并且确认液压制动器已经把主轴可靠地锁住。");

  @ParameterizedTest
  @ValueSource(ints = {16, 20, 23, 25, 33, 35, 40})
  void chineseCutAtAnyWidthIsWholeAgainAndKeepsItsHeadings(int width) {
    String wrapped = String.join("\r\n", Samples.cut(CHINESE, width));
    assertThat(Unwrapping.ofPlainText(wrapped).lines()).containsExactlyElementsOf(CHINESE);
  }

  @Test
  void englishIsJoinedWithSpacesButNotAcrossHeadingsOrItems() {
    String wrapped =
        """
        Pitch control
        The controller turns each rotor blade about its long
        axis, and so it limits the power that reaches the main
        shaft when the wind is strong. Its parts, from the Type
        B manual, are these:
        - a pitch bearing, which carries all of the weight of
          the blade
        - a pitch motor
        """;
    assertThat(Unwrapping.ofPlainText(wrapped).lines())
        .containsExactly(
            "Pitch control",
            "The controller turns each rotor blade about its long axis, and so it limits the power that reaches the main shaft when the wind is strong. Its parts, from the Type B manual, are these:",
            "- a pitch bearing, which carries all of the weight of the blade",
            "- a pitch motor");
  }

  @Test
  void onlyAHyphenThatTheMarginAddedIsRemoved() {
    String wrapped =
        """
        Each nacelle holds, beside the gearbox, a doubly-
        fed generator, and a crane on the roof of the na-
        celle lifts its parts, with the help of the tur-
        bine controller, in the course of both the pre-
        and post-storm checks.
        """;
    assertThat(Unwrapping.ofPlainText(wrapped))
        .contains(
            "a doubly-fed generator",
            "the nacelle lifts",
            "the turbine controller",
            "pre- and post-storm");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "基于深度卷积神经网络的风力发电机叶片缺陷检测方法\r\n本文提出一种检测方法。\r\n实验表明，该方法有效。\r\n",
        "检查齿轮箱润滑油的油位和油温是否正常\n检查发电机前后轴承的振动值是否正常\n检查偏航制动器的摩擦片磨损是否正常\n",
        "doubly fed induction generator design\npermanent magnet synchronous machine\nhorizontal axis wind turbine rotor\n",
        "The rotor turns slowly in a light wind.\nThe gearbox raises the speed of a shaft.\nThe generator then feeds the main grid.\n",
        "叶片，轮毂和主轴\tthe blades, the hub and the\n齿轮箱，发电机组\tthe gearbox, the generator\n塔筒，基础和电缆\tthe tower, the base and cable\n"
      })
  void linesThatAreNotWrappedStayExactlyAsTheyAre(String text) {
    assertThat(Unwrapping.ofPlainText(text)).isEqualTo(text);
  }
}
