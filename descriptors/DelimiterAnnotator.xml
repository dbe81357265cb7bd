<?xml version="1.0" encoding="UTF-8"?>
<analysisEngineDescription xmlns="http://uima.apache.org/resourceSpecifier">
    <frameworkImplementation>org.apache.uima.java</frameworkImplementation>
    <primitive>true</primitive>
    <annotatorImplementationName>org.termhood.uima.DelimiterAnnotator</annotatorImplementationName>
    <analysisEngineMetaData>
        <name>Delimiter Annotator</name>
        <description>Marks delimiters: punctuation, and the listed words that stand beside terms.</description>
        <vendor>Termhood</vendor>
        <configurationParameters>
            <configurationParameter>
                <name>delimitersLocation</name>
                <description>A list of delimiters, or "stop-words" for the bundled function words alone. The default is the bundled list of the document's language.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>false</mandatory>
            </configurationParameter>
            <configurationParameter>
                <name>matchCharacters</name>
                <description>Match raw characters, as the paper does, and not whole tokens. No segmenter is needed then.</description>
                <type>Boolean</type>
                <multiValued>false</multiValued>
                <mandatory>true</mandatory>
            </configurationParameter>
        </configurationParameters>
        <configurationParameterSettings>
            <nameValuePair>
                <name>matchCharacters</name>
                <value>
                    <boolean>false</boolean>
                </value>
            </nameValuePair>
        </configurationParameterSettings>
        <typeSystemDescription>
            <imports>
                <import name="org.termhood.type.Terminology"/>
            </imports>
        </typeSystemDescription>
        <capabilities>
            <capability>
                <inputs>
                    <type>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence</type>
                    <type>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token</type>
                </inputs>
                <outputs>
                    <type>org.termhood.type.Delimiter</type>
                </outputs>
                <languagesSupported/>
            </capability>
        </capabilities>
        <operationalProperties>
            <modifiesCas>true</modifiesCas>
            <multipleDeploymentAllowed>true</multipleDeploymentAllowed>
            <outputsNewCASes>false</outputsNewCASes>
        </operationalProperties>
    </analysisEngineMetaData>
</analysisEngineDescription>
