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
    <delegateAnalysisEngine key="DelimiterAnnotator">
      <import location="../descriptors/DelimiterAnnotator.xml"/>
    </delegateAnalysisEngine>
    <delegateAnalysisEngine key="CandidateAnnotator">
      <import location="../descriptors/CandidateAnnotator.xml"/>
    </delegateAnalysisEngine>
    <delegateAnalysisEngine key="TermExtractor">
      <import location="../descriptors/TermExtractor.xml"/>
    </delegateAnalysisEngine>
  </delegateAnalysisEngineSpecifiers>
  <analysisEngineMetaData>
    <name>Delimiters and HITS</name>
    <description>The method of Yang, Lu and Zhao: candidates between delimiters, ranked by link analysis.</description>
    <configurationParameters>
      <configurationParameter>
        <name>targetLocation</name>
        <type>String</type>
        <multiValued>false</multiValued>
        <mandatory>false</mandatory>
        <overrides>
          <parameter>TermExtractor/targetLocation</parameter>
        </overrides>
      </configurationParameter>
      <configurationParameter>
        <name>top</name>
        <type>Integer</type>
        <multiValued>false</multiValued>
        <mandatory>false</mandatory>
        <overrides>
          <parameter>TermExtractor/top</parameter>
        </overrides>
      </configurationParameter>
      <configurationParameter>
        <name>candidates</name>
        <type>String</type>
        <multiValued>false</multiValued>
        <mandatory>false</mandatory>
        <overrides>
          <parameter>CandidateAnnotator/candidates</parameter>
          <parameter>TermExtractor/candidates</parameter>
        </overrides>
      </configurationParameter>
      <configurationParameter>
        <name>ranker</name>
        <type>String</type>
        <multiValued>false</multiValued>
        <mandatory>false</mandatory>
        <overrides>
          <parameter>TermExtractor/ranker</parameter>
        </overrides>
      </configurationParameter>
      <configurationParameter>
        <name>delimitersLocation</name>
        <type>String</type>
        <multiValued>false</multiValued>
        <mandatory>false</mandatory>
        <overrides>
          <parameter>DelimiterAnnotator/delimitersLocation</parameter>
        </overrides>
      </configurationParameter>
    </configurationParameters>
    <configurationParameterSettings>
      <nameValuePair>
        <name>candidates</name>
        <value>
          <string>delimiter</string>
        </value>
      </nameValuePair>
      <nameValuePair>
        <name>ranker</name>
        <value>
          <string>hits</string>
        </value>
      </nameValuePair>
    </configurationParameterSettings>
    <flowConstraints>
      <fixedFlow>
        <node>HanLpSegmenter</node>
        <node>EnglishSegmenter</node>
        <node>DelimiterAnnotator</node>
        <node>CandidateAnnotator</node>
        <node>TermExtractor</node>
      </fixedFlow>
    </flowConstraints>
    <operationalProperties>
      <modifiesCas>true</modifiesCas>
      <multipleDeploymentAllowed>false</multipleDeploymentAllowed>
    </operationalProperties>
  </analysisEngineMetaData>
</analysisEngineDescription>
