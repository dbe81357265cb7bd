<?xml version="1.0" encoding="UTF-8"?>
<analysisEngineDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <frameworkImplementation>org.apache.uima.java</frameworkImplementation>
  <primitive>false</primitive>
  <delegateAnalysisEngineSpecifiers>
    <delegateAnalysisEngine key="HanLpSegmenter">
      <import location="../descriptors/HanLpSegmenter.xml"/>
    </delegateAnalysisEngine>
    <delegateAnalysisEngine key="EnglishSegmenter">
      <import location="../descriptors/EnglishSegmenter.xml"/>
    </delegateAnalysisEngine>
    <delegateAnalysisEngine key="HanLpPosTagger">
      <import location="../descriptors/HanLpPosTagger.xml"/>
    </delegateAnalysisEngine>
    <delegateAnalysisEngine key="EnglishPosTagger">
      <import location="../descriptors/EnglishPosTagger.xml"/>
    </delegateAnalysisEngine>
  </delegateAnalysisEngineSpecifiers>
  <analysisEngineMetaData>
    <name>Preprocess</name>
    <description>Sentences, tokens and parts of speech, in Chinese and English.</description>
    <flowConstraints>
      <fixedFlow>
        <node>HanLpSegmenter</node>
        <node>EnglishSegmenter</node>
        <node>HanLpPosTagger</node>
        <node>EnglishPosTagger</node>
      </fixedFlow>
    </flowConstraints>
    <operationalProperties>
      <modifiesCas>true</modifiesCas>
      <multipleDeploymentAllowed>true</multipleDeploymentAllowed>
    </operationalProperties>
  </analysisEngineMetaData>
</analysisEngineDescription>
