<?xml version="1.0" encoding="UTF-8"?>
<analysisEngineDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <frameworkImplementation>org.apache.uima.java</frameworkImplementation>
  <primitive>false</primitive>
  <delegateAnalysisEngineSpecifiers>
    <delegateAnalysisEngine key="SourcePreprocess">
      <import location="preprocess.xml"/>
    </delegateAnalysisEngine>
    <delegateAnalysisEngine key="SourceDelimiters">
      <import location="../descriptors/DelimiterAnnotator.xml"/>
    </delegateAnalysisEngine>
    <delegateAnalysisEngine key="SourceCandidates">
      <import location="../descriptors/CandidateAnnotator.xml"/>
    </delegateAnalysisEngine>
    <delegateAnalysisEngine key="TargetPreprocess">
      <import location="preprocess.xml"/>
    </delegateAnalysisEngine>
    <delegateAnalysisEngine key="TargetDelimiters">
      <import location="../descriptors/DelimiterAnnotator.xml"/>
    </delegateAnalysisEngine>
    <delegateAnalysisEngine key="TargetCandidates">
      <import location="../descriptors/CandidateAnnotator.xml"/>
    </delegateAnalysisEngine>
    <delegateAnalysisEngine key="TermAligner">
      <import location="../descriptors/TermAligner.xml"/>
    </delegateAnalysisEngine>
  </delegateAnalysisEngineSpecifiers>
  <analysisEngineMetaData>
    <name>Align</name>
    <description>Writes the glossary of a collection of aligned CASes, as "termhood align" does.</description>
    <configurationParameters>
      <configurationParameter>
        <name>targetLocation</name>
        <type>String</type>
        <multiValued>false</multiValued>
        <mandatory>false</mandatory>
        <overrides>
          <parameter>TermAligner/targetLocation</parameter>
        </overrides>
      </configurationParameter>
      <configurationParameter>
        <name>aligner</name>
        <type>String</type>
        <multiValued>false</multiValued>
        <mandatory>false</mandatory>
        <overrides>
          <parameter>TermAligner/aligner</parameter>
        </overrides>
      </configurationParameter>
      <configurationParameter>
        <name>top</name>
        <type>Integer</type>
        <multiValued>false</multiValued>
        <mandatory>false</mandatory>
        <overrides>
          <parameter>TermAligner/top</parameter>
        </overrides>
      </configurationParameter>
      <configurationParameter>
        <name>threshold</name>
        <type>Float</type>
        <multiValued>false</multiValued>
        <mandatory>false</mandatory>
        <overrides>
          <parameter>TermAligner/threshold</parameter>
        </overrides>
      </configurationParameter>
      <configurationParameter>
        <name>maxTermhoodRatio</name>
        <type>Float</type>
        <multiValued>false</multiValued>
        <mandatory>false</mandatory>
        <overrides>
          <parameter>TermAligner/maxTermhoodRatio</parameter>
        </overrides>
      </configurationParameter>
      <configurationParameter>
        <name>minFrequency</name>
        <type>Integer</type>
        <multiValued>false</multiValued>
        <mandatory>false</mandatory>
        <overrides>
          <parameter>TermAligner/minFrequency</parameter>
        </overrides>
      </configurationParameter>
      <configurationParameter>
        <name>decisionsLocation</name>
        <type>String</type>
        <multiValued>false</multiValued>
        <mandatory>false</mandatory>
        <overrides>
          <parameter>TermAligner/decisionsLocation</parameter>
        </overrides>
      </configurationParameter>
      <configurationParameter>
        <name>suspectsLocation</name>
        <type>String</type>
        <multiValued>false</multiValued>
        <mandatory>false</mandatory>
        <overrides>
          <parameter>TermAligner/suspectsLocation</parameter>
        </overrides>
      </configurationParameter>
      <configurationParameter>
        <name>xmiLocation</name>
        <type>String</type>
        <multiValued>false</multiValued>
        <mandatory>false</mandatory>
        <overrides>
          <parameter>TermAligner/xmiLocation</parameter>
        </overrides>
      </configurationParameter>
      <configurationParameter>
        <name>candidates</name>
        <type>String</type>
        <multiValued>false</multiValued>
        <mandatory>false</mandatory>
        <overrides>
          <parameter>SourceCandidates/candidates</parameter>
          <parameter>TargetCandidates/candidates</parameter>
        </overrides>
      </configurationParameter>
    </configurationParameters>
    <flowConstraints>
      <fixedFlow>
        <node>SourcePreprocess</node>
        <node>SourceDelimiters</node>
        <node>SourceCandidates</node>
        <node>TargetPreprocess</node>
        <node>TargetDelimiters</node>
        <node>TargetCandidates</node>
        <node>TermAligner</node>
      </fixedFlow>
    </flowConstraints>
    <capabilities>
      <capability>
        <inputs/>
        <outputs/>
        <inputSofas>
          <sofaName>source</sofaName>
          <sofaName>target</sofaName>
        </inputSofas>
      </capability>
    </capabilities>
    <operationalProperties>
      <modifiesCas>true</modifiesCas>
      <multipleDeploymentAllowed>false</multipleDeploymentAllowed>
    </operationalProperties>
  </analysisEngineMetaData>
  <sofaMappings>
    <sofaMapping>
      <componentKey>SourcePreprocess</componentKey>
      <aggregateSofaName>source</aggregateSofaName>
    </sofaMapping>
    <sofaMapping>
      <componentKey>SourceDelimiters</componentKey>
      <aggregateSofaName>source</aggregateSofaName>
    </sofaMapping>
    <sofaMapping>
      <componentKey>SourceCandidates</componentKey>
      <aggregateSofaName>source</aggregateSofaName>
    </sofaMapping>
    <sofaMapping>
      <componentKey>TargetPreprocess</componentKey>
      <aggregateSofaName>target</aggregateSofaName>
    </sofaMapping>
    <sofaMapping>
      <componentKey>TargetDelimiters</componentKey>
      <aggregateSofaName>target</aggregateSofaName>
    </sofaMapping>
    <sofaMapping>
      <componentKey>TargetCandidates</componentKey>
      <aggregateSofaName>target</aggregateSofaName>
    </sofaMapping>
  </sofaMappings>
</analysisEngineDescription>
