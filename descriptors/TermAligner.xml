<?xml version="1.0" encoding="UTF-8"?>
<analysisEngineDescription xmlns="http://uima.apache.org/resourceSpecifier">
    <frameworkImplementation>org.apache.uima.java</frameworkImplementation>
    <primitive>true</primitive>
    <annotatorImplementationName>org.termhood.uima.align.TermAligner</annotatorImplementationName>
    <analysisEngineMetaData>
        <name>Term Aligner</name>
        <description>Collects the candidates of aligned CASes, pairs them when the collection ends, and writes the glossary. One instance must see every CAS, and any number of threads may call it.</description>
        <vendor>Termhood</vendor>
        <configurationParameters>
            <configurationParameter>
                <name>targetLocation</name>
                <description>The file to write; its extension picks the format. The default is TSV on standard output.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>false</mandatory>
            </configurationParameter>
            <configurationParameter>
                <name>aligner</name>
                <description>How terms are paired: links, llr or llr-termhood.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>true</mandatory>
            </configurationParameter>
            <configurationParameter>
                <name>top</name>
                <description>How many pairs to write, or 0 for all. The default is a cut that suits the aligner.</description>
                <type>Integer</type>
                <multiValued>false</multiValued>
                <mandatory>false</mandatory>
            </configurationParameter>
            <configurationParameter>
                <name>threshold</name>
                <description>The least score of a pair.</description>
                <type>Float</type>
                <multiValued>false</multiValued>
                <mandatory>false</mandatory>
            </configurationParameter>
            <configurationParameter>
                <name>maxTermhoodRatio</name>
                <description>How many times the termhood of one side of a pair may exceed that of the other.</description>
                <type>Float</type>
                <multiValued>false</multiValued>
                <mandatory>false</mandatory>
            </configurationParameter>
            <configurationParameter>
                <name>minFrequency</name>
                <description>The fewest sentence pairs that must hold a pair. The default is 1 for links, and else 2.</description>
                <type>Integer</type>
                <multiValued>false</multiValued>
                <mandatory>false</mandatory>
            </configurationParameter>
            <configurationParameter>
                <name>decisionsLocation</name>
                <description>A file of review decisions to apply.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>false</mandatory>
            </configurationParameter>
            <configurationParameter>
                <name>suspectsLocation</name>
                <description>A TSV file for the sentence pairs that may not be translations. With top 0 it ranks all pairs.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>false</mandatory>
            </configurationParameter>
            <configurationParameter>
                <name>xmiLocation</name>
                <description>A folder for the CASes as XMI, with the occurrences of the glossary's pairs linked.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>false</mandatory>
            </configurationParameter>
            <configurationParameter>
                <name>threads</name>
                <description>The number of threads for aligning. The result does not depend on it.</description>
                <type>Integer</type>
                <multiValued>false</multiValued>
                <mandatory>true</mandatory>
            </configurationParameter>
        </configurationParameters>
        <configurationParameterSettings>
            <nameValuePair>
                <name>aligner</name>
                <value>
                    <string>links</string>
                </value>
            </nameValuePair>
            <nameValuePair>
                <name>threads</name>
                <value>
                    <integer>1</integer>
                </value>
            </nameValuePair>
        </configurationParameterSettings>
        <typeSystemDescription>
            <imports>
                <import name="org.termhood.type.Terminology"/>
                <import name="org.termhood.type.Alignment"/>
            </imports>
        </typeSystemDescription>
        <capabilities>
            <capability>
                <inputs>
                    <type>org.termhood.type.SegmentLink</type>
                    <type>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence</type>
                    <type>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token</type>
                    <type>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS</type>
                    <type>org.termhood.type.Delimiter</type>
                    <type>org.termhood.type.Candidate</type>
                </inputs>
                <outputs/>
                <inputSofas>
                    <sofaName>source</sofaName>
                    <sofaName>target</sofaName>
                </inputSofas>
                <languagesSupported/>
            </capability>
        </capabilities>
        <operationalProperties>
            <modifiesCas>false</modifiesCas>
            <multipleDeploymentAllowed>false</multipleDeploymentAllowed>
            <outputsNewCASes>false</outputsNewCASes>
        </operationalProperties>
    </analysisEngineMetaData>
</analysisEngineDescription>
